package io.antigen.runtime.statics;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.code.Inputs;
import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.replay.Switches;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Slot;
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
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/** The project's static fields and the system properties, as each test left them. */
public final class Statics implements Switches {
  /** A longer text is data. */
  private static final int LONGEST_TEXT = 200;

  private record Snapshot(Map<String, Optional<Object>> fields, Map<Object, Object> properties) {}

  private final ProjectCode code;
  private final BooleanSupplier isConcurrent;
  private final List<ProjectCode.Stateful> classes;
  private final Set<ClassLoader> loaders = new HashSet<>();
  private final Map<String, Slot> slots = new HashMap<>();

  /** The fields of each class that has not been initialised. */
  private final List<List<Field>> waiting = new ArrayList<>();

  private final Map<Node, Snapshot> left = new HashMap<>();
  private final Map<List<Node>, Inputs> inputs = new HashMap<>();
  private Snapshot latest = new Snapshot(Map.of(), Map.of());

  /** Tests that run at once have no state of their own, so they get the one that the run leaves. */
  public Statics(ProjectCode code, BooleanSupplier isConcurrent) {
    this.code = code;
    this.isConcurrent = isConcurrent;
    classes = code.stateful();
  }

  @Override
  public synchronized void note(Node ended) {
    ended
        .topClass()
        .testClass()
        .map(Class::getClassLoader)
        .filter(loaders::add)
        .ifPresent(this::find);
    waiting.removeIf(this::addIfInitialised);
    Map<String, Optional<Object>> fields = new HashMap<>();
    slots.forEach((name, slot) -> fields.put(name, Optional.ofNullable(slot.get())));
    fields.values().removeIf(value -> !value.map(Statics::isSwitch).orElse(true));
    Map<Object, Object> properties = new HashMap<>(System.getProperties());
    latest =
        new Snapshot(
            fields.equals(latest.fields()) ? latest.fields() : fields,
            properties.equals(latest.properties()) ? latest.properties() : properties);
    if (!isConcurrent.getAsBoolean()) {
      left.put(ended, latest);
    }
  }

  /** Plain values and checks. An earlier server or client would be one that has been closed. */
  private static boolean isSwitch(Object value) {
    if (value instanceof String text) {
      return text.length() <= LONGEST_TEXT;
    }
    String type = value.getClass().getName();
    return value instanceof Boolean
        || value instanceof Enum
        || (value instanceof Number && type.startsWith("java.lang."))
        || value.getClass().isHidden()
        || type.startsWith("org.hamcrest.")
        || type.equals("io.restassured.internal.ResponseSpecificationImpl");
  }

  private void find(ClassLoader loader) {
    for (ProjectCode.Stateful type : classes) {
      try {
        List<Field> fields =
            Arrays.stream(Class.forName(type.name(), type.isInert(), loader).getDeclaredFields())
                .filter(
                    field -> Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                .toList();
        if (!fields.isEmpty()) {
          waiting.add(fields);
        }
      } catch (ClassNotFoundException | LinkageError cannotRun) {
        // Then no test has used it.
      }
    }
  }

  private boolean addIfInitialised(List<Field> fields) {
    if (!Initialisation.isDone(fields.get(0))) {
      return false;
    }
    for (Field field : fields) {
      Slot slot = new Slot.Static(field);
      String name = field.getDeclaringClass().getName() + "." + field.getName();
      if (!Modifier.isFinal(field.getModifiers())) {
        slots.put(name, slot);
      } else if (slot.get() instanceof AtomicBoolean flag) {
        slots.put(name, new Slot.Flag(flag));
      }
    }
    return true;
  }

  @Override
  public synchronized Globals changedSince(List<Node> tests) {
    Snapshot then = left.getOrDefault(tests.get(0), latest);
    Inputs read = inputs.computeIfAbsent(tests, all -> Inputs.of(code, all));
    Map<Slot, Optional<Object>> values = new HashMap<>();
    for (String name : read.fields()) {
      Optional<Object> value = then.fields().get(name);
      if (value != null) {
        values.put(requireNonNull(slots.get(name)), value);
      }
    }
    if (!then.properties().isEmpty()) {
      read.properties()
          .forEach(
              name ->
                  values.put(
                      new Slot.Property(name), Optional.ofNullable(then.properties().get(name))));
    }
    values
        .entrySet()
        .removeIf(old -> Objects.equals(old.getValue().orElse(null), old.getKey().get()));
    return new Globals(values);
  }
}
