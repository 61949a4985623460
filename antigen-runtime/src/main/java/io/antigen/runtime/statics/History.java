package io.antigen.runtime.statics;

import io.antigen.runtime.suite.Slot;
import java.lang.reflect.Array;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One slot through a run. Only its changes are kept. */
final class History {
  /** The moments at which a test started and ended. */
  record Span(int start, int end) {}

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

  private boolean changedWithin(Span span) {
    return !changes.subMap(span.start(), false, span.end(), true).isEmpty();
  }

  /** Whether the slot holds something else now, to which it can be brought back afterwards. */
  private boolean hasLeft(Reading then) {
    return !then.isIn(slot) && !(slot instanceof Contents && slot.get() == null);
  }

  /**
   * What a test had in the slot, if that has changed since. What it changed itself is left alone,
   * as it may have to stay in step with other state, unless that is a list of checks.
   */
  Optional<Reading> readIn(Span span) {
    boolean isOwn =
        !isAssignedOpenly() && changes.firstKey() <= span.start() && changedWithin(span);
    return at(span.end()).filter(then -> (!isOwn || areChecks(then)) && hasLeft(then));
  }

  /** For a static field or a property, the class files tell whether a test writes it. */
  private boolean isAssignedOpenly() {
    return slot instanceof Slot.Property
        || (slot instanceof Slot.Variable variable && variable.owner() == null);
  }

  private static boolean areChecks(Reading reading) {
    return reading.value() instanceof Contents.Entries entries
        && !entries.all().isEmpty()
        && entries.all().stream().map(Contents.Entry::value).allMatch(Anatomy::isCheck);
  }

  /** What the slot would hold, if a test that kept such a value in it had not. */
  Optional<Reading> without(Likeness kept, Span span) {
    return changedWithin(span)
        ? before(span).flatMap(start -> without(kept, start, at(span.end()))).filter(this::hasLeft)
        : Optional.empty();
  }

  /** Whether the slot has taken in such a value since it held this. */
  boolean hasKept(Likeness kept, Reading then) {
    return hasLeft(then) && without(kept, then, Optional.empty()).isPresent();
  }

  private Optional<Reading> without(Likeness kept, Reading start, Optional<Reading> end) {
    Object left = end.isPresent() ? end.get().value() : slot.get();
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
      return Optional.of(new Reading(zero)).filter(unused -> variable.owner() == null);
    }
    return Optional.of(new Reading(Contents.Entries.NONE));
  }
}
