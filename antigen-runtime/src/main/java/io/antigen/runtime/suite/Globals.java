package io.antigen.runtime.suite;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What some static fields hold at one moment. A collection, a map or an atomic is opened one level.
 */
public final class Globals {
  public static final Globals NONE = new Globals(Map.of());

  /** What is longer than this is data, and is not copied. */
  private static final int MOST_ELEMENTS = 1_000;

  private record Held(@Nullable Object value, @Nullable Object contents) {
    static Held of(@Nullable Object value) {
      try {
        return new Held(value, contentsOf(value));
      } catch (ConcurrentModificationException inUse) {
        return new Held(value, null);
      }
    }

    private static @Nullable Object contentsOf(@Nullable Object value) {
      if (value instanceof Collection<?> all && all.size() <= MOST_ELEMENTS) {
        return Arrays.asList(all.toArray());
      } else if (value instanceof Map<?, ?> all && all.size() <= MOST_ELEMENTS) {
        return new LinkedHashMap<>(all);
      } else if (value instanceof AtomicReference<?> atomic) {
        return Optional.ofNullable(atomic.get());
      }
      return value instanceof AtomicBoolean atomic ? atomic.get() : null;
    }

    @SuppressWarnings("unchecked")
    void refill() {
      if (contents == null || contents.equals(of(value).contents())) {
        return;
      }
      try {
        if (value instanceof Collection<?> all) {
          all.clear();
          ((Collection<Object>) all).addAll((List<?>) contents);
        } else if (value instanceof Map<?, ?> all) {
          all.keySet().retainAll(((Map<?, ?>) contents).keySet());
          ((Map<Object, Object>) all).putAll((Map<?, ?>) contents);
        } else if (value instanceof AtomicReference<?> atomic) {
          ((AtomicReference<@Nullable Object>) atomic).set(((Optional<?>) contents).orElse(null));
        } else if (value instanceof AtomicBoolean atomic) {
          atomic.set((Boolean) contents);
        }
      } catch (UnsupportedOperationException view) {
        // What it is a view of is put back, if that is a field too.
      }
    }

    /** Two collections that are alike are still two. */
    boolean isSame(@Nullable Held other) {
      return other != null
          && (contents == null ? Objects.equals(value, other.value) : isSameObject(other))
          && Objects.equals(contents, other.contents);
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isSameObject(Held other) {
      return value == other.value;
    }
  }

  private final Map<Field, Held> values;

  private Globals(Map<Field, Held> values) {
    this.values = values;
  }

  /** What these fields hold now. They must be accessible. */
  static Globals of(Collection<Field> fields) {
    Map<Field, Held> values = new HashMap<>();
    fields.forEach(field -> values.put(field, Held.of(read(field))));
    return new Globals(values);
  }

  private static @Nullable Object read(Field field) {
    try {
      return field.get(null);
    } catch (IllegalAccessException e) {
      throw new LinkageError("It was made accessible", e);
    }
  }

  /** What the same fields hold now. */
  public Globals now() {
    return of(values.keySet());
  }

  /** Puts these values in force. */
  public void restore() {
    values.forEach(
        (field, held) -> {
          try {
            if (!Modifier.isFinal(field.getModifiers())) {
              field.set(null, held.value());
            }
          } catch (IllegalAccessException e) {
            throw new LinkageError("It was made accessible", e);
          }
          held.refill();
        });
  }

  /** These values, with those of {@code others} in their place or beside them. */
  public Globals plus(Globals others) {
    if (others.values.isEmpty()) {
      return this;
    }
    Map<Field, Held> all = new HashMap<>(values);
    all.putAll(others.values);
    return new Globals(all);
  }

  /** The values that {@code others} lacks, or has otherwise. */
  public Globals unlike(Globals others) {
    Map<Field, Held> different = new HashMap<>(values);
    different.entrySet().removeIf(own -> own.getValue().isSame(others.values.get(own.getKey())));
    return new Globals(different);
  }

  public boolean isSame(Globals others) {
    return values.size() == others.values.size() && unlike(others).values.isEmpty();
  }

  /** Whether there is a field of this name that holds null or an empty text. */
  boolean isBlank(String name) {
    return values.entrySet().stream()
        .filter(entry -> entry.getKey().getName().equals(name))
        .anyMatch(entry -> Objects.requireNonNullElse(entry.getValue().value(), "").equals(""));
  }
}
