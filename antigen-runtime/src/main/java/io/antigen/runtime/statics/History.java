package io.antigen.runtime.statics;

import io.antigen.runtime.statics.Timeline.Span;
import io.antigen.runtime.suite.Slot;
import java.lang.reflect.Array;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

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
  private Optional<Reading> read() {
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
   * alone, as it has to stay in step with their other state. Later checks are taken out even so.
   */
  Optional<Reading> readIn(Span span) {
    boolean isOwn =
        !isAssignedOpenly()
            && span.own().stream()
                .anyMatch(moment -> moment > changes.firstKey() && changes.containsKey(moment));
    return at(span.end()).filter(then -> hasLeft(then) && (!isOwn || hasOnlyGainedChecks(then)));
  }

  /** For a static field or a property, the class files tell whether a test writes it. */
  private boolean isAssignedOpenly() {
    return slot instanceof Slot.Property
        || (slot instanceof Slot.Variable variable && variable.owner() == null);
  }

  private boolean hasOnlyGainedChecks(Reading then) {
    return then.value() instanceof Contents.Entries had
        && slot.get() instanceof Contents.Entries has
        && had.notIn(has).isEmpty()
        && has.all().stream().map(Contents.Entry::value).allMatch(Anatomy::isCheck);
  }

  /** What the slot would hold, if a test that kept such a value in it had not. */
  Optional<Reading> without(Likeness kept, Span span) {
    if (changes.subMap(span.start(), false, span.end(), true).isEmpty()) {
      return Optional.empty();
    }
    // A value of which there is no reading can be judged only by the one that is there now.
    Reading end = at(span.end()).orElseGet(() -> new Reading(slot.get()));
    return before(span).flatMap(start -> without(kept, start, end)).filter(this::hasLeft);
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
        && start.value() instanceof Contents.Entries found
        && left instanceof Contents.Entries all) {
      return found.plusUnless(all, entry -> kept.isIn(entry.value())).map(Reading::new);
    }
    return Optional.empty();
  }

  /** What did not exist when a test started is taken to have started out blank. */
  private Optional<Reading> before(Span span) {
    if (changes.firstKey() <= span.start()) {
      return at(span.start());
    }
    if (slot instanceof Slot.Variable variable) {
      Object zero = Array.get(Array.newInstance(variable.field().getType(), 1), 0);
      // A body that was read into an object goes back whole, with the field that holds it.
      Object owner = variable.owner();
      return Optional.of(new Reading(zero))
          .filter(unused -> owner == null || !anatomy.isData(owner));
    }
    return Optional.of(new Reading(Contents.Entries.NONE));
  }
}
