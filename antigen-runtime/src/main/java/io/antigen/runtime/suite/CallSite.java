package io.antigen.runtime.suite;

import java.lang.StackWalker.StackFrame;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Where in the user's code a response arrives.
 *
 * @param place such as {@code OrdersTest.java:41}
 * @param isInTest whether that is in the test's own method, not in set-up or a helper
 */
public record CallSite(String place, boolean isRestAssured, boolean isInTest) {
  /** That of a request which is being sent for a node. */
  static Optional<CallSite> of(Sender sender, Node node) {
    ProtectionDomain tests =
        node.lineage().stream()
            .flatMap(each -> each.testClass().stream())
            .findFirst()
            .map(Class::getProtectionDomain)
            .orElse(null);
    List<StackFrame> frames = sender.frames();
    Predicate<StackFrame> isTestCode =
        frame -> frame.getDeclaringClass().getProtectionDomain().equals(tests);
    int at = sender.withinRestAssured();
    boolean isRestAssured = at > 0;
    while (!isRestAssured && at < frames.size() && !isTestCode.test(frames.get(at))) {
      at++;
    }
    // A helper that hands the response on is not where it is checked, unless a library called it.
    while (at + 1 < frames.size()
        && frames.get(at).getMethodType().returnType().getSimpleName().contains("Response")
        && (!isTestCode.test(frames.get(at)) || isTestCode.test(frames.get(at + 1)))) {
      at++;
    }
    return frames.stream()
        .skip(at)
        .findFirst()
        .filter(frame -> frame.getFileName() != null && frame.getLineNumber() > 0)
        .map(
            frame ->
                new CallSite(
                    frame.getFileName() + ":" + frame.getLineNumber(),
                    isRestAssured,
                    frame
                        .getMethodName()
                        .replaceFirst("^lambda\\$(.*)\\$\\d+$", "$1")
                        .equals(node.name().method())));
  }
}
