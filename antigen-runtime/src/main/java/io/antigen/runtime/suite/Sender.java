package io.antigen.runtime.suite;

import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The stack of a thread that is sending a request, innermost first and up to JUnit. */
public record Sender(List<StackFrame> frames) {
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
  private static final String REST_ASSURED = "io.restassured.";
  private static final List<String> PLUMBING =
      List.of(
          "java.",
          "jdk.",
          "sun.",
          "groovy.",
          "org.codehaus.groovy.",
          "org.apache.groovy.",
          "org.apache.http.",
          "io.antigen.runtime.",
          REST_ASSURED,
          "io.qameta.allure.");

  public static Sender current() {
    return new Sender(
        STACK.walk(
            all ->
                all.takeWhile(frame -> !frame.getClassName().startsWith("org.junit.platform."))
                    .toList()));
  }

  /** How many frames lead up to RestAssured's outermost. None, if it is not the client. */
  int withinRestAssured() {
    return within(REST_ASSURED);
  }

  private int within(String prefix) {
    int count = frames.size();
    while (count > 0 && !frames.get(count - 1).getClassName().startsWith(prefix)) {
      count--;
    }
    return count;
  }

  /**
   * RestAssured's static settings, if it is the client. Without them, a strict filter of a later
   * class would catch faults for an earlier one.
   */
  Optional<Globals> settings() {
    return settingFields().map(all -> Globals.of(all.stream().map(Slot.Copied::new).toList()));
  }

  private Optional<List<Slot.Variable>> settingFields() {
    int within = withinRestAssured();
    if (within == 0) {
      return Optional.empty();
    }
    try {
      Class<?> type =
          Class.forName(
              REST_ASSURED + "RestAssured",
              true,
              frames.get(within - 1).getDeclaringClass().getClassLoader());
      return Optional.of(
          Arrays.stream(type.getDeclaredFields())
              .filter(
                  field ->
                      (field.getModifiers() & (Modifier.STATIC | Modifier.FINAL))
                          == Modifier.STATIC)
              .filter(field -> !field.isSynthetic() && field.trySetAccessible())
              .map(field -> new Slot.Variable(field, null))
              .toList());
    } catch (ClassNotFoundException unknownVersion) {
      return Optional.empty();
    }
  }

  /**
   * The class that called RestAssured or the JDK's client, unless a filter or a default may look at
   * the response too.
   */
  public Optional<String> alone() {
    int restAssured = withinRestAssured();
    int client = Math.max(restAssured, within("jdk.internal.net.http.HttpClientFacade"));
    boolean isWatched = restAssured > 0 && settingFields().filter(Sender::expectNothing).isEmpty();
    return client == 0 || isWatched || !frames.stream().limit(client).allMatch(Sender::isPlumbing)
        ? Optional.empty()
        : frames.stream()
            .filter(frame -> !isPlumbing(frame))
            .findFirst()
            .map(StackFrame::getClassName);
  }

  /** Whether they check no response by themselves, and give no path another meaning. */
  private static boolean expectNothing(List<Slot.Variable> settings) {
    return settings.stream()
            .filter(
                slot ->
                    Set.of("responseSpecification", "rootPath").contains(slot.field().getName()))
            .filter(slot -> Objects.requireNonNullElse(slot.get(), "").equals(""))
            .count()
        == 2;
  }

  private static boolean isPlumbing(StackFrame frame) {
    for (String prefix : PLUMBING) {
      if (frame.getClassName().startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
