package io.antigen.runtime.suite;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a test threw.
 *
 * @param place the line of the test that it came from, such as {@code OrdersTest.java:41}; empty if
 *     it came from elsewhere
 * @param signature equal for failures of the same type in the same place, whatever their messages
 */
public record Failure(String message, String place, String signature) {
  /** Describes what was thrown while a node ran. */
  public static Failure of(Throwable thrown, Node node) {
    Set<String> ownClasses =
        node.lineage().stream()
            .flatMap(each -> each.testClass().stream())
            .flatMap(
                type ->
                    Stream.<Class<?>>iterate(
                        type, each -> each != null && each != Object.class, Class::getSuperclass))
            .map(type -> TestName.outermost(type.getName()))
            .collect(Collectors.toSet());
    List<StackTraceElement> frames =
        Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
            .limit(20)
            .flatMap(each -> Arrays.stream(each.getStackTrace()))
            .filter(
                frame ->
                    ownClasses.contains(TestName.outermost(frame.getClassName()))
                        && frame.getLineNumber() > 0)
            .toList();
    String place =
        Stream.concat(
                frames.stream().filter(frame -> frame.getMethodName().equals(node.name().method())),
                frames.stream())
            .findFirst()
            .map(Failure::line)
            .orElse("");
    String message =
        thrown instanceof AssertionError && thrown.getMessage() != null
            ? thrown.getMessage()
            : thrown.toString();
    return new Failure(
        message.strip(),
        place,
        thrown.getClass().getName() + frames.stream().map(Failure::line).toList());
  }

  private static String line(StackTraceElement frame) {
    return frame.getFileName() + ":" + frame.getLineNumber();
  }

  @Override
  public String toString() {
    return place.isEmpty() ? message : place + ": " + message;
  }
}
