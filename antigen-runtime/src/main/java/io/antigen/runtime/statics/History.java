package io.antigen.runtime.statics;

import io.antigen.runtime.statics.Contents.Entries;
import io.antigen.runtime.statics.Contents.Entry;
import io.antigen.runtime.statics.Timeline.Span;
import io.antigen.runtime.suite.Slot;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One slot through a run. Only its changes are kept. */
final class History {
  final Slot slot;
  private final Anatomy anatomy;
  private final TreeMap<Integer, Optional<Reading>> changes = new TreeMap<>();

  History(Slot slot, Anatomy anatomy) {
    this.slot = slot;
    this.anatomy = anatomy;
    if (slot instanceof Slot.Property) {
      changes.put(0, Optional.of(new Reading(null)));
    }
  }

  void note(int moment) {
    Optional<Reading> last = at(moment);
    if (last.filter(then -> then.isIn(slot)).isEmpty()) {
      Optional<Reading> reading = read();
      if (changes.isEmpty() || last.isPresent() || reading.isPresent()) {
        changes.put(moment, reading);
      }
    }
  }

  /** There is no reading of a value that cannot be put back. */
  Optional<Reading> read() {
    if (slot instanceof Contents contents) {
      return Optional.ofNullable(contents.isSmall() ? contents.get() : null).map(Reading::new);
    }
    return Optional.of(new Reading(slot.get())).filter(now -> anatomy.canGoBack(now.value()));
  }

  private Optional<Reading> at(int moment) {
    return Optional.ofNullable(changes.floorEntry(moment)).flatMap(Map.Entry::getValue);
  }

  /** Whether the slot holds something else now, to which it can be brought back afterwards. */
  private boolean hasLeft(Reading then) {
    return !then.isIn(slot) && !(slot instanceof Contents && slot.get() == null);
  }

  /**
   * What a test had in the slot, if that has changed since. What it or its class changes is left
   * alone, as it has to stay in step with their other state. Later checks are taken out even so,
   * and a map or a set is judged key by key.
   */
  Optional<Reading> readIn(Span span) {
    List<Integer> own =
        span.own().stream()
            .filter(moment -> changes.lowerKey(moment) != null && changes.containsKey(moment))
            .toList();
    return at(span.end())
        .flatMap(
            then ->
                own.isEmpty() || isAssignedOpenly() || hasOnlyGainedChecks(then)
                    ? Optional.of(then)
                    : exceptForKeysChangedAt(own, then))
        .filter(this::hasLeft);
  }

  /** An earlier reading of a map or a set, in which some keys are as they are now. */
  private Optional<Reading> exceptForKeysChangedAt(List<Integer> moments, Reading then) {
    if (!(slot instanceof Contents contents && contents.isKeyed())) {
      return Optional.empty();
    }
    List<Entry> changed = new ArrayList<>();
    for (int moment : moments) {
      if (!(valueAt(moment - 1) instanceof Entries before
          && valueAt(moment) instanceof Entries after)) {
        return Optional.empty();
      }
      changed.addAll(before.notIn(after));
      changed.addAll(after.notIn(before));
    }
    return then.value() instanceof Entries had
            && read().map(Reading::value).orElse(null) instanceof Entries has
        ? has.backTo(had, changed).map(Reading::new)
        : Optional.empty();
  }

  private @Nullable Object valueAt(int moment) {
    return at(moment).map(Reading::value).orElse(null);
  }

  /** For a static field or a property, the class files tell whether a test writes it. */
  private boolean isAssignedOpenly() {
    return slot instanceof Slot.Property
        || (slot instanceof Slot.Variable variable && variable.owner() == null);
  }

  private boolean hasOnlyGainedChecks(Reading then) {
    return then.value() instanceof Entries had
        && slot.get() instanceof Entries has
        && had.notIn(has).isEmpty()
        && has.all().stream().map(Entry::value).allMatch(Anatomy::isCheck);
  }

  /** What the slot would hold, if no such value had been kept in it between two moments. */
  Optional<Reading> without(Likeness kept, int from, int to) {
    if (changes.subMap(from, false, to, true).isEmpty()) {
      return Optional.empty();
    }
    // A value of which there is no reading can be judged only by the one that is there now.
    Reading end = at(to).orElseGet(() -> new Reading(slot.get()));
    return before(from, kept).flatMap(start -> without(kept, start, end)).filter(this::hasLeft);
  }

  /** Whether the slot has taken in such a value since it held this. */
  boolean hasKept(Likeness kept, Reading then) {
    return hasLeft(then) && without(kept, then, new Reading(slot.get())).isPresent();
  }

  private Optional<Reading> without(Likeness kept, Reading start, Reading end) {
    Object left = end.value();
    if (!(slot instanceof Contents contents)) {
      // A container has a slot of its own, in which the other entries can stay.
      boolean isWhole = left != null && !Contents.isContainer(left);
      return Optional.of(start).filter(unused -> isWhole && kept.isIn(left));
    }
    if (contents.isKeyed()
        && start.value() instanceof Entries found
        && left instanceof Entries all) {
      return found.plusUnless(all, entry -> kept.isIn(entry.value())).map(Reading::new);
    }
    return Optional.empty();
  }

  /** What did not exist when a test started is taken to have started out blank. */
  private Optional<Reading> before(int start, Likeness kept) {
    if (changes.firstKey() <= start) {
      return at(start);
    }
    if (slot instanceof Slot.Variable variable) {
      Object zero = Array.get(Array.newInstance(variable.field().getType(), 1), 0);
      // A body that was read into an object goes back whole, with the field that holds it.
      Object owner = variable.owner();
      return Optional.of(new Reading(zero)).filter(unused -> owner == null || !kept.isBody(owner));
    }
    return Optional.of(new Reading(Entries.NONE));
  }
}
