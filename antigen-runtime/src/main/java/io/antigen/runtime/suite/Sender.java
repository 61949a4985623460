package io.antigen.runtime.suite;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells who can see the response to a request that the calling thread is sending. */
public final class Sender {
  private static final Pattern PLUMBING =
      Pattern.compile(
          "(java|jdk|sun|groovy|org\\.(codehaus|apache)\\.groovy|org\\.apache\\.http|io\\.antigen\\.runtime|io\\.restassured|io\\.qameta\\.allure)\\..*");

  private Sender() {}

  /**
   * The class that called RestAssured, unless a filter or a default may look at the response too.
   */
  public static Optional<String> alone() {
    List<String> stack =
        StackWalker.getInstance()
            .walk(frames -> frames.map(StackWalker.StackFrame::getClassName).toList());
    int outermost = stack.size() - 1;
    while (outermost >= 0 && !stack.get(outermost).startsWith("io.restassured.")) {
      outermost--;
    }
    if (outermost < 0
        || !stack.subList(0, outermost).stream()
            .distinct()
            .allMatch(name -> PLUMBING.matcher(name).matches())
        || Globals.ofCaller().filter(Globals::expectNothing).isEmpty()) {
      return Optional.empty();
    }
    return stack.stream()
        .skip(outermost + 1L)
        .filter(name -> !PLUMBING.matcher(name).matches())
        .findFirst();
  }
}
