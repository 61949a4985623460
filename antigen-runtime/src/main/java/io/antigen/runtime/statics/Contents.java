package io.antigen.runtime.statics;

import io.antigen.runtime.suite.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What is in the collection, map or atomic that a field holds. It is changed in place. */
record Contents(Slot.Variable holder) implements Slot {
  /** More is a store of data, and too much to copy for each test. */
  private static final int MOST_ITEMS = 1000;

  /** These can be emptied and filled again, as a view or a subclass may not. */
  private static final Pattern REFILLABLE =
      Pattern.compile(
          "java\\.util\\.(Array(List|Deque)|LinkedList|(Hash|LinkedHash|Tree)(Set|Map)|EnumMap|Collections\\$Synchronized(RandomAccess)?(List|Map)"
              + "|concurrent\\.(CopyOnWriteArray\\w+|Concurrent(HashMap|Linked\\w+)|atomic\\.Atomic(Boolean|Reference)))");

  private static final ClassValue<Boolean> IS_CONTAINER =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return REFILLABLE.matcher(type.getName()).matches();
        }
      };

  /** Elements, or keys and values by turns. An atomic that is false or null has none. */
  record Items(List<@Nullable Object> all) {
    static final Items NONE = new Items(List.of());

    boolean areSame(Items other) {
      return other.all.size() == all.size()
          && IntStream.range(0, all.size()).allMatch(i -> other.all.get(i) == all.get(i));
    }
  }

  static boolean isContainer(@Nullable Object value) {
    return value != null && IS_CONTAINER.get(value.getClass());
  }

  boolean isSmall() {
    Object container = holder.get();
    return container instanceof Map<?, ?> map
        ? map.size() <= MOST_ITEMS
        : !(container instanceof Collection<?> all) || all.size() <= MOST_ITEMS;
  }

  /** Null if there is no container, or another thread is changing it. */
  @Override
  public @Nullable Items get() {
    Object container = holder.get();
    if (!isContainer(container)) {
      return null;
    }
    List<@Nullable Object> items = new ArrayList<>();
    try {
      if (container instanceof Map<?, ?> map) {
        map.forEach((key, value) -> items.addAll(Arrays.asList(key, value)));
      } else if (container instanceof Collection<?> all) {
        all.forEach(items::add);
      } else if (container instanceof AtomicBoolean flag && flag.get()) {
        items.add(true);
      } else if (container instanceof AtomicReference<?> box && box.get() != null) {
        items.add(box.get());
      }
    } catch (ConcurrentModificationException beingChanged) {
      return null;
    }
    return new Items(items);
  }

  @Override
  @SuppressWarnings("unchecked")
  public void set(@Nullable Object value) {
    Object container = holder.get();
    if (!(value instanceof Items items) || !isContainer(container)) {
      return;
    }
    List<@Nullable Object> all = items.all();
    if (container instanceof Map<?, ?> map) {
      map.clear();
      for (int i = 0; i < all.size(); i += 2) {
        ((Map<@Nullable Object, @Nullable Object>) map).put(all.get(i), all.get(i + 1));
      }
    } else if (container instanceof Collection<?> elements) {
      elements.clear();
      ((Collection<@Nullable Object>) elements).addAll(all);
    } else if (container instanceof AtomicBoolean flag) {
      flag.set(!all.isEmpty());
    } else if (container instanceof AtomicReference<?> box) {
      ((AtomicReference<@Nullable Object>) box).set(all.isEmpty() ? null : all.get(0));
    }
  }
}
