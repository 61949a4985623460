package io.antigen.runtime.statics;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One slot through a run. Only its changes are kept. */
final class History {
  private final TreeMap<Integer, Optional<Reading>> changes = new TreeMap<>();

  /** There is no reading of a value that cannot be put back. */
  void add(int moment, Optional<Reading> reading) {
    Optional<Reading> last = at(moment);
    if (changes.isEmpty()
        || (reading.isPresent()
            ? last.filter(reading.get()::isSame).isEmpty()
            : last.isPresent())) {
      changes.put(moment, reading);
    }
  }

  boolean reachesBackTo(int moment) {
    return changes.floorKey(moment) != null;
  }

  Optional<Reading> at(int moment) {
    return Optional.ofNullable(changes.floorEntry(moment)).flatMap(Map.Entry::getValue);
  }
}
