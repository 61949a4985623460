package io.antigen.runtime.suite;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A place whose value all the tests of a JVM share. */
public sealed interface Slot {
  @Nullable Object get();

  void set(@Nullable Object value);

  /** A static field, which must be accessible. */
  record Static(Field field) implements Slot {

    @Override
    public @Nullable Object get() {
      try {
        return field.get(null);
      } catch (IllegalAccessException e) {
        throw new LinkageError("It was made accessible", e);
      }
    }

    @Override
    public void set(@Nullable Object value) {
      try {
        field.set(null, value);
      } catch (IllegalAccessException e) {
        throw new LinkageError("It was made accessible", e);
      }
    }
  }

  /** A static field with a list that is added to in place. */
  record Copied(Static list) implements Slot {
    @Override
    public @Nullable Object get() {
      return copy(list.get());
    }

    @Override
    public void set(@Nullable Object value) {
      list.set(copy(value));
    }

    private static @Nullable Object copy(@Nullable Object value) {
      return value instanceof List<?> all ? new ArrayList<>(all) : value;
    }
  }

  record Flag(AtomicBoolean flag) implements Slot {
    @Override
    public Object get() {
      return flag.get();
    }

    @Override
    public void set(@Nullable Object value) {
      flag.set(Boolean.TRUE.equals(value));
    }
  }

  /** The elements of a list that can be changed. It is known by the field that holds it. */
  record Elements(Static list) implements Slot {
    @Override
    public Object get() {
      return new ArrayList<>(elements());
    }

    @Override
    public void set(@Nullable Object value) {
      elements().clear();
      elements().addAll((List<?>) requireNonNull(value));
    }

    @SuppressWarnings("unchecked")
    private List<Object> elements() {
      return (List<Object>) requireNonNull(list.get());
    }
  }

  record Property(String name) implements Slot {
    @Override
    public @Nullable Object get() {
      return System.getProperty(name);
    }

    @Override
    public void set(@Nullable Object value) {
      if (value == null) {
        System.clearProperty(name);
      } else {
        System.setProperty(name, value.toString());
      }
    }
  }
}
