package io.antigen.runtime.statics;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.code.SharedValues;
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
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;

/** The project's static fields and the system properties, as each test left them. */
public final class Statics implements Switches {
  /** A longer text is data. */
  private static final int LONGEST_TEXT = 200;

  private record Snapshot(Map<String, Optional<Object>> fields, Map<Object, Object> properties) {}

  private final ProjectCode code;
  private final Predicate<Node> isAlone;
  private final List<ProjectCode.Stateful> classes;
  private final Set<ClassLoader> loaders = new HashSet<>();
  private final Map<String, Slot> slots = new HashMap<>();

  /** The fields of each class that has not been initialised. */
  private final List<List<Field>> waiting = new ArrayList<>();

  private final Map<Node, Snapshot> left = new HashMap<>();
  private final Map<Node, SharedValues> used = new HashMap<>();
  private Snapshot latest = new Snapshot(Map.of(), new HashMap<>(System.getProperties()));

  /**
   * A test that ends while another runs has no state of its own, so it gets the one that the run
   * leaves.
   */
  public Statics(ProjectCode code, Predicate<Node> isAlone) {
    this.code = code;
    this.isAlone = isAlone;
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
    slots.forEach(
        (name, slot) -> {
          Object value = slot.get();
          if (value == null || slot instanceof Slot.Elements || isSwitch(value)) {
            fields.put(name, Optional.ofNullable(value));
          }
        });
    Map<Object, Object> properties = new HashMap<>(System.getProperties());
    latest =
        new Snapshot(
            fields.equals(latest.fields()) ? latest.fields() : fields,
            properties.equals(latest.properties()) ? latest.properties() : properties);
    if (isAlone.test(ended)) {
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
                    field -> type.fields().contains(field.getName()) && field.trySetAccessible())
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
      Slot.Static slot = new Slot.Static(field);
      String name = field.getDeclaringClass().getName() + "." + field.getName();
      if (!Modifier.isFinal(field.getModifiers())) {
        slots.put(name, slot);
      } else if (slot.get() instanceof AtomicBoolean flag) {
        slots.put(name, new Slot.Flag(flag));
      } else if (slot.get() instanceof ArrayList || slot.get() instanceof CopyOnWriteArrayList) {
        slots.put(name, new Slot.Elements(slot));
      }
    }
    return true;
  }

  @Override
  public synchronized Globals changedSince(List<Node> tests) {
    Map<Slot, Optional<Object>> values = new HashMap<>();
    Set<SharedValues.Name> settled = new HashSet<>();
    for (Node test : tests) {
      SharedValues own = used.computeIfAbsent(test, unused -> SharedValues.of(code, test));
      settled.addAll(own.written());
      own.read().stream()
          .filter(settled::add)
          .forEach(name -> add(name, left.getOrDefault(test, latest), values));
    }
    return new Globals(values).outdated();
  }

  private void add(SharedValues.Name name, Snapshot then, Map<Slot, Optional<Object>> values) {
    if (name.isProperty()) {
      values.put(
          new Slot.Property(name.text()), Optional.ofNullable(then.properties().get(name.text())));
    } else if (then.fields().containsKey(name.text())) {
      values.put(requireNonNull(slots.get(name.text())), then.fields().get(name.text()));
    }
  }
}
