package io.antigen.runtime.suite;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What some slots hold at one moment. */
public record Globals(Map<Slot, Optional<Object>> values) {
  public static final Globals NONE = new Globals(Map.of());

  static Globals of(Collection<? extends Slot> slots) {
    Map<Slot, Optional<Object>> values = new HashMap<>();
    slots.forEach(slot -> values.put(slot, Optional.ofNullable(slot.get())));
    return new Globals(values);
  }

  /** What the same slots hold now. */
  public Globals now() {
    return of(values.keySet());
  }

  /** Puts these values in force, and gives those that were. */
  public Globals restore() {
    Globals before = now();
    values.forEach((slot, value) -> slot.set(value.orElse(null)));
    return before;
  }
}
