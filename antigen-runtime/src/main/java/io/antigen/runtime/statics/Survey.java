package io.antigen.runtime.statics;

import io.antigen.runtime.code.Initial;
import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.code.SharedValues.Name;
import io.antigen.runtime.suite.Slot;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the project's shared state: its static fields, what they lead to, and the system
 * properties.
 */
final class Survey {
  /** A longer text is data. */
  private static final int LONGEST_TEXT = 200;

  /** How many of the project's objects are followed from a static field. */
  private static final int DEPTH = 2;

  record Place(Name name, Slot slot) {}

  private final ProjectCode code;
  private final Map<String, Set<String>> classes;
  private final Set<ClassLoader> loaders = new HashSet<>();
  private final Map<Class<?>, List<Field>> instanceFields = new HashMap<>();
  private final Map<Field, Initial> initials = new HashMap<>();

  /** The fields of each class that has not been initialised. */
  private final List<List<Field>> waiting = new ArrayList<>();

  private final List<Field> roots = new ArrayList<>();

  /** Every property that has ever been set. */
  private final Set<String> properties = new HashSet<>();

  Survey(ProjectCode code) {
    this.code = code;
    classes = code.stateful(DEPTH);
  }

  /** Takes in the project's classes as this loader has them. None is initialised for that. */
  void include(ClassLoader loader) {
    if (!loaders.add(loader)) {
      return;
    }
    classes.forEach(
        (name, wanted) -> {
          try {
            List<Field> fields =
                fieldsOf(
                    Class.forName(name, false, loader), field -> wanted.contains(field.getName()));
            if (!fields.isEmpty()) {
              waiting.add(fields);
            }
          } catch (ClassNotFoundException | LinkageError cannotRun) {
            // Then no test has used it.
          }
        });
  }

  /** The places that there are now. */
  List<Place> places() {
    waiting.removeIf(fields -> Initialisation.isDone(fields.get(0)) && roots.addAll(fields));
    List<Place> places = new ArrayList<>();
    roots.forEach(field -> gather(new Slot.Variable(field, null), DEPTH, places));
    properties.addAll(System.getProperties().stringPropertyNames());
    properties.forEach(
        name -> places.add(new Place(new Name(name, true), new Slot.Property(name))));
    return places;
  }

  private void gather(Slot.Variable variable, int depth, List<Place> places) {
    Field field = variable.field();
    // A volatile one steers another thread, which would act on an earlier value.
    if (Modifier.isVolatile(field.getModifiers())) {
      return;
    }
    Name name = Name.ofField(field.getDeclaringClass().getName(), field.getName());
    if (!Modifier.isFinal(field.getModifiers())) {
      places.add(new Place(name, variable));
    }
    Object value = variable.get();
    if (Contents.isContainer(value)) {
      places.add(new Place(name, new Contents(variable)));
    } else if (value != null && depth > 0) {
      instanceFields(value.getClass())
          .forEach(inner -> gather(new Slot.Variable(inner, value), depth - 1, places));
    }
  }

  /** What a slot holds, unless that cannot be put back. */
  Optional<Reading> read(Slot slot) {
    if (slot instanceof Contents contents) {
      return Optional.ofNullable(contents.isSmall() ? contents.get() : null).map(Reading::new);
    }
    Object value = slot.get();
    return value == null || isPlain(value) || isPlainObject(value)
        ? Optional.of(new Reading(value))
        : Optional.empty();
  }

  /** Whether a slot holds something else now, to which it can be brought back afterwards. */
  boolean hasLeft(Slot slot, Reading then) {
    Object value = slot.get();
    return !(slot instanceof Contents && value == null) && !then.isSame(new Reading(value));
  }

  /** What a slot held before it was first found, if that can be told. */
  Optional<Reading> initial(Slot slot) {
    if (slot instanceof Slot.Property) {
      return Optional.of(new Reading(null));
    }
    if (slot instanceof Contents contents && initialOf(contents.holder()) == Initial.EMPTY) {
      return Optional.of(new Reading(Contents.Items.NONE));
    }
    if (slot instanceof Slot.Variable variable && initialOf(variable) == Initial.ZERO) {
      Object zero = Array.get(Array.newInstance(variable.field().getType(), 1), 0);
      return Optional.of(new Reading(zero));
    }
    return Optional.empty();
  }

  private Initial initialOf(Slot.Variable variable) {
    return variable.owner() == null
        ? initials.computeIfAbsent(variable.field(), field -> Initial.of(code, field))
        : Initial.UNKNOWN;
  }

  /** Plain values and checks. An earlier server or client would be one that has been closed. */
  private static boolean isPlain(@Nullable Object value) {
    if (value == null || value instanceof Boolean || value instanceof Enum) {
      return true;
    }
    if (value instanceof String text) {
      return text.length() <= LONGEST_TEXT;
    }
    String type = value.getClass().getName();
    return (value instanceof Number
            && (type.startsWith("java.lang.") || type.startsWith("java.math.")))
        || value.getClass().isHidden()
        || type.startsWith("java.time.")
        || type.startsWith("org.hamcrest.")
        || type.equals("io.restassured.internal.ResponseSpecificationImpl");
  }

  private boolean isPlainObject(Object value) {
    return lineage(value.getClass())
            .allMatch(
                type ->
                    code.has(type.getName())
                        || type.equals(Object.class)
                        || type.equals(Record.class))
        && code.has(value.getClass().getName())
        && instanceFields(value.getClass()).stream()
            .allMatch(field -> isPlain(new Slot.Variable(field, value).get()));
  }

  /** Those that the project declares. */
  private List<Field> instanceFields(Class<?> type) {
    return instanceFields.computeIfAbsent(
        type,
        key ->
            lineage(key)
                .takeWhile(each -> code.has(each.getName()))
                .flatMap(
                    each ->
                        fieldsOf(each, field -> !Modifier.isStatic(field.getModifiers())).stream())
                .toList());
  }

  private static Stream<Class<?>> lineage(Class<?> type) {
    return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass);
  }

  private static List<Field> fieldsOf(Class<?> type, Predicate<Field> wanted) {
    try {
      return Arrays.stream(type.getDeclaredFields())
          .filter(field -> wanted.test(field) && field.trySetAccessible())
          .toList();
    } catch (LinkageError namesMissingClass) {
      return List.of();
    }
  }
}
