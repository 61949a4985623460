package io.antigen.runtime.suite;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place whose value all the tests of a JVM share. */
public interface Slot {
  @Nullable Object get();

  void set(@Nullable Object value);

  /** An accessible field of an object, or a static one. */
  record Variable(Field field, @Nullable Object owner) implements Slot {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Variable same && same.field.equals(field) && same.owner == owner;
    }

    @Override
    public int hashCode() {
      return field.hashCode() + System.identityHashCode(owner);
    }

    @Override
    public @Nullable Object get() {
      try {
        return field.get(owner);
      } catch (IllegalAccessException e) {
        throw new LinkageError("It was made accessible", e);
      }
    }

    @Override
    public void set(@Nullable Object value) {
      try {
        field.set(owner, value);
      } catch (IllegalAccessException e) {
        throw new LinkageError("It was made accessible", e);
      }
    }
  }

  /** A static field with a list that is added to in place. */
  record Copied(Variable list) implements Slot {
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
