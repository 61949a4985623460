package io.antigen.runtime.statics;

import io.antigen.runtime.suite.Slot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What is in one collection, map or atomic. It is changed in place. */
record Contents(Object container) implements Slot {
  /** More is a store of data, and too much to copy for each test. */
  private static final int MOST_ENTRIES = 1000;

  /** These can be emptied and filled again, as a subclass or most views may not. */
  private static final Pattern REFILLABLE =
      Pattern.compile(
          "java\\.util\\.(Array(List|Deque)|LinkedList|(Hash|LinkedHash|Tree)(Set|Map)|EnumMap|RegularEnumSet|Properties|Collections\\$Synchronized(RandomAccessList|List|Map|Set)"
              + "|concurrent\\.(CopyOnWriteArray\\w+|Concurrent(HashMap(\\$KeySetView)?|Linked\\w+)|atomic\\.Atomic(Boolean|Reference)))");

  private static final ClassValue<Boolean> IS_REFILLABLE =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return REFILLABLE.matcher(type.getName()).matches();
        }
      };

  /** A key and its value. An element is its own key. An atomic that is false or null has none. */
  record Entry(@Nullable Object key, @Nullable Object value) {
    boolean is(@Nullable Object otherKey, @Nullable Object otherValue) {
      return Reading.areSame(key, otherKey) && Reading.areSame(value, otherValue);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Entry entry && is(entry.key, entry.value);
    }

    @Override
    public int hashCode() {
      return key != null && Reading.isScalar(key) ? key.hashCode() : System.identityHashCode(key);
    }
  }

  record Entries(List<Entry> all) {
    static final Entries NONE = new Entries(List.of());

    List<Entry> notIn(Entries other) {
      Set<Entry> others = new HashSet<>(other.all);
      return all.stream().filter(entry -> !others.contains(entry)).toList();
    }

    /** An earlier state, but with these under the keys that stay. Nothing, if that is the same. */
    Optional<Entries> backTo(Entries earlier, List<Entry> staying) {
      Set<@Nullable Object> keys = new HashSet<>();
      staying.forEach(entry -> keys.add(entry.key));
      List<Entry> both = new ArrayList<>(earlier.all);
      both.removeIf(entry -> keys.contains(entry.key));
      all.stream().filter(entry -> keys.contains(entry.key)).forEach(both::add);
      return Optional.of(new Entries(both))
          .filter(past -> both.size() != all.size() || !past.notIn(this).isEmpty());
    }

    /** These, with those that came later but are not unwanted. Nothing, if none is unwanted. */
    Optional<Entries> plusUnless(Entries later, Predicate<Entry> isUnwanted) {
      List<Entry> added = later.notIn(this);
      List<Entry> both = new ArrayList<>(all);
      added.stream().filter(isUnwanted.negate()).forEach(both::add);
      return Optional.of(new Entries(both)).filter(unused -> added.stream().anyMatch(isUnwanted));
    }
  }

  static boolean isContainer(Object value) {
    if (value instanceof ConcurrentHashMap.KeySetView<?, ?> keys && keys.getMappedValue() == null) {
      return false;
    }
    Object order =
        value instanceof SortedMap<?, ?> map
            ? map.comparator()
            : value instanceof SortedSet<?> set ? set.comparator() : null;
    return order == null && IS_REFILLABLE.get(value.getClass());
  }

  /** Whether to put an entry in twice is the same as once, as it is not in a list. */
  boolean isKeyed() {
    return container instanceof Set || !(container instanceof Collection);
  }

  boolean isSmall() {
    return container instanceof Map<?, ?> map
        ? map.size() <= MOST_ENTRIES
        : !(container instanceof Collection<?> all) || all.size() <= MOST_ENTRIES;
  }

  /** Null if another thread is changing it, or if to fill it again would run the project's code. */
  @Override
  public @Nullable Entries get() {
    List<Entry> all = new ArrayList<>();
    boolean isWhole = visit((key, value) -> all.add(new Entry(key, value)));
    return isWhole && (!isKeyed() || all.stream().map(Entry::key).allMatch(Contents::isSafeKey))
        ? new Entries(all)
        : null;
  }

  /** This is asked twice for each test, so it copies nothing. */
  boolean holds(Entries entries) {
    Iterator<Entry> expected = entries.all().iterator();
    boolean[] differs = {false};
    return visit(
            (key, value) -> differs[0] |= !expected.hasNext() || !expected.next().is(key, value))
        && !differs[0]
        && !expected.hasNext();
  }

  /** Gives whether it came to the end, as it may not while another thread changes the container. */
  private boolean visit(BiConsumer<@Nullable Object, @Nullable Object> visitor) {
    try {
      if (container instanceof Map<?, ?> map) {
        map.forEach(visitor);
      } else if (container instanceof Collection<?> elements) {
        elements.forEach(element -> visitor.accept(element, element));
      } else if (container instanceof AtomicBoolean flag && flag.get()) {
        visitor.accept(null, true);
      } else if (container instanceof AtomicReference<?> box && box.get() != null) {
        visitor.accept(null, box.get());
      }
      return true;
    } catch (RuntimeException beingChanged) {
      return false;
    }
  }

  private static boolean isSafeKey(@Nullable Object key) {
    return key == null
        || Reading.isScalar(key)
        || key instanceof Class
        || key.getClass().isHidden();
  }

  @Override
  @SuppressWarnings("unchecked")
  public void set(@Nullable Object value) {
    if (!(value instanceof Entries entries)) {
      return;
    }
    List<Entry> all = entries.all();
    if (container instanceof Map<?, ?> map) {
      map.clear();
      all.forEach(
          entry -> ((Map<@Nullable Object, @Nullable Object>) map).put(entry.key(), entry.value()));
    } else if (container instanceof Collection<?> elements) {
      elements.clear();
      all.forEach(entry -> ((Collection<@Nullable Object>) elements).add(entry.value()));
    } else if (container instanceof AtomicBoolean flag) {
      flag.set(!all.isEmpty());
    } else if (container instanceof AtomicReference<?> box) {
      ((AtomicReference<@Nullable Object>) box).set(all.isEmpty() ? null : all.get(0).value());
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Contents same && same.container == container;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(container);
  }
}
