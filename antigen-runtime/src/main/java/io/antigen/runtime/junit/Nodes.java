package io.antigen.runtime.junit;

import io.antigen.runtime.suite.Failure;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.TestName;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;

/** Translates the JUnit Platform's terms into Antigen's. */
final class Nodes {
  private Nodes() {}

  static Node of(TestIdentifier identifier, @Nullable Node parent) {
    String id = identifier.getUniqueId();
    if (parent == null) {
      return new Node(
          id, null, new TestName(identifier.getDisplayName(), "", ""), Node.Role.ENGINE, null);
    }
    TestSource source = identifier.getSource().orElse(null);
    Class<?> type = source instanceof ClassSource classSource ? classSource.getJavaClass() : null;
    return new Node(
        id,
        parent,
        name(identifier, source, parent),
        identifier.isTest() ? Node.Role.TEST : role(type),
        type);
  }

  private static Node.Role role(@Nullable Class<?> container) {
    List<String> annotations =
        Stream.ofNullable(container)
            .flatMap(type -> Arrays.stream(type.getAnnotations()))
            .map(annotation -> annotation.annotationType().getName())
            .toList();
    if (annotations.contains("org.junit.jupiter.api.TestMethodOrder")
        || annotations.contains("org.junit.FixMethodOrder")) {
      return Node.Role.ORDERED;
    }
    return annotations.contains("org.junit.jupiter.api.TestInstance")
        ? Node.Role.SHARED
        : Node.Role.CONTAINER;
  }

  private static TestName name(
      TestIdentifier identifier, @Nullable TestSource source, Node parent) {
    TestName outer = parent.name();
    String segment = identifier.getUniqueIdObject().getLastSegment().getValue();
    if (segment.matches("#\\d+")) {
      return new TestName(
          outer.className(), outer.method(), outer.invocation() + "[" + segment.substring(1) + "]");
    }
    if (source instanceof ClassSource type) {
      // A nested class that is inherited belongs to the subclass that runs it.
      boolean nested =
          identifier.getUniqueIdObject().getLastSegment().getType().startsWith("nested-class");
      return new TestName(
          nested
              ? outer.className() + "$" + type.getJavaClass().getSimpleName()
              : type.getClassName(),
          "",
          outer.invocation());
    }
    if (source instanceof MethodSource method) {
      return new TestName(
          parent.role() == Node.Role.ENGINE ? method.getClassName() : outer.className(),
          method.getMethodName(),
          outer.invocation() + junit4Index(segment));
    }
    return new TestName(outer.className(), identifier.getDisplayName(), "");
  }

  private static String junit4Index(String segment) {
    Matcher index = Pattern.compile("[^(\\[]+\\[(\\d+)").matcher(segment);
    return index.lookingAt() ? "[" + index.group(1) + "]" : "";
  }

  static Outcome outcome(TestExecutionResult result, Node node) {
    Throwable thrown =
        result.getThrowable().orElseGet(() -> new AssertionError(result.getStatus()));
    return switch (result.getStatus()) {
      case SUCCESSFUL -> new Outcome.Passed();
      case ABORTED -> new Outcome.Aborted(String.valueOf(thrown.getMessage()));
      case FAILED -> new Outcome.Failed(Failure.of(thrown, node));
    };
  }

  /** Jupiter makes a test's instance before it announces the test, and only the stack shows it. */
  static boolean isConstructingTest() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    frame ->
                        frame.getClassName().endsWith(".TestMethodTestDescriptor")
                            && frame.getMethodName().equals("prepare")));
  }
}
