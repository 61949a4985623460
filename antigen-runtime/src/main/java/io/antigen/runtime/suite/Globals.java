package io.antigen.runtime.suite;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * RestAssured's static settings at one moment. Without them, a replay would run under those that
 * the last test left, and a strict filter of a later class would catch faults for an earlier one.
 */
public final class Globals {
  private final Class<?> restAssured;
  private final Map<Field, Optional<Object>> values = new HashMap<>();

  private Globals(Class<?> restAssured) throws IllegalAccessException {
    this.restAssured = restAssured;
    for (Field field : restAssured.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers())
          && !Modifier.isFinal(field.getModifiers())
          && !field.isSynthetic()
          && field.trySetAccessible()) {
        values.put(field, Optional.ofNullable(copy(field.get(null))));
      }
    }
  }

  /** The settings now, if the calling thread is sending a request through RestAssured. */
  static Optional<Globals> ofCaller() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            frames ->
                frames
                    .filter(frame -> frame.getClassName().startsWith("io.restassured."))
                    .findFirst())
        .flatMap(
            frame -> {
              try {
                return Optional.of(
                    new Globals(
                        Class.forName(
                            "io.restassured.RestAssured",
                            true,
                            frame.getDeclaringClass().getClassLoader())));
              } catch (ReflectiveOperationException unknownVersion) {
                return Optional.empty();
              }
            });
  }

  /** Puts these settings in force, and gives those that were. */
  public Globals restore() {
    Globals before = now();
    try {
      for (Map.Entry<Field, Optional<Object>> entry : values.entrySet()) {
        entry.getKey().set(null, copy(entry.getValue().orElse(null)));
      }
      return before;
    } catch (IllegalAccessException e) {
      throw new LinkageError("These fields could be read before", e);
    }
  }

  /** Whether they check no response by themselves, and give no path another meaning. */
  boolean expectNothing() {
    return values.entrySet().stream()
            .filter(entry -> entry.getKey().getName().matches("responseSpecification|rootPath"))
            .filter(entry -> entry.getValue().filter(value -> !value.equals("")).isEmpty())
            .count()
        == 2;
  }

  /** The settings that are in force. */
  public Globals now() {
    try {
      return new Globals(restAssured);
    } catch (IllegalAccessException e) {
      throw new LinkageError("These fields could be read before", e);
    }
  }

  /** The list of filters is added to in place. */
  private static @Nullable Object copy(@Nullable Object value) {
    return value instanceof List<?> list ? new ArrayList<>(list) : value;
  }
}
