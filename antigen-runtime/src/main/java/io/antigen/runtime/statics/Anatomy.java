package io.antigen.runtime.statics;

import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.suite.Slot;
import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks into the project's objects without running their code. */
final class Anatomy {
  /** How many of the project's objects are followed from a static field. */
  static final int DEPTH = 2;

  /** A longer text is data. */
  private static final int LONGEST_TEXT = 200;

  private final ProjectCode code;
  private final Map<Class<?>, List<Field>> instanceFields = new HashMap<>();

  Anatomy(ProjectCode code) {
    this.code = code;
  }

  /** The object's fields that the project declares. */
  Stream<Slot.Variable> partsOf(Object value) {
    return instanceFields
        .computeIfAbsent(
            value.getClass(),
            type ->
                ownLineage(type)
                    .flatMap(
                        each ->
                            fieldsOf(each, field -> !Modifier.isStatic(field.getModifiers()))
                                .stream())
                    .toList())
        .stream()
        .map(field -> new Slot.Variable(field, value));
  }

  /** Whether it is the project's, and is compared by what it holds, as no singleton is. */
  boolean isData(Object value) {
    try {
      return code.has(
          value.getClass().getMethod("equals", Object.class).getDeclaringClass().getName());
    } catch (NoSuchMethodException | LinkageError namesMissingClass) {
      return false;
    }
  }

  /** Plain values and checks. An earlier server, client or file may be gone. */
  boolean canGoBack(@Nullable Object value) {
    return canGoBack(value, DEPTH);
  }

  private boolean canGoBack(@Nullable Object value, int depth) {
    return value == null
        || isPlain(value)
        || (depth > 0
            && isWhollyOwn(value.getClass())
            && partsOf(value).allMatch(part -> canGoBack(part.get(), depth - 1)));
  }

  private static boolean isPlain(Object value) {
    if (value instanceof String text) {
      return text.length() <= LONGEST_TEXT;
    }
    String type = value.getClass().getName();
    return (Reading.isScalar(value) && !(value instanceof Path || value instanceof File))
        || ((value instanceof Collection || value instanceof Map) && type.startsWith("java.util."))
        || isCheck(value);
  }

  static boolean isCheck(@Nullable Object value) {
    return value != null
        && (value.getClass().isHidden()
            || value.getClass().getName().startsWith("org.hamcrest.")
            || value
                .getClass()
                .getName()
                .equals("io.restassured.internal.ResponseSpecificationImpl"));
  }

  private boolean isWhollyOwn(Class<?> type) {
    return ownLineage(type)
        .map(Class::getSuperclass)
        .anyMatch(parent -> parent == Object.class || parent == Record.class);
  }

  private Stream<Class<?>> ownLineage(Class<?> type) {
    return Stream.<Class<?>>iterate(type, each -> code.has(each.getName()), Class::getSuperclass);
  }

  static List<Field> fieldsOf(Class<?> type, Predicate<Field> wanted) {
    try {
      return Arrays.stream(type.getDeclaredFields())
          .filter(field -> wanted.test(field) && field.trySetAccessible())
          .toList();
    } catch (LinkageError namesMissingClass) {
      return List.of();
    }
  }
}
