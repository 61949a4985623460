package io.antigen.runtime.plan;

import io.antigen.runtime.verdict.Findings.Sighting;
import io.antigen.runtime.verdict.Findings.Ungraded;
import java.util.List;

/**
 * The replays to make, and what the recording showed without any.
 *
 * @param ownerless faults for exchanges that were made while no test class ran
 */
public record Plan(
    List<Unit> units, List<Attempt> ownerless, List<Sighting> sightings, List<Ungraded> ungraded) {
  /** The number of replays that have a fault, before any confirmation. */
  public int attempts() {
    return units.stream().mapToInt(unit -> unit.attempts().size()).sum();
  }
}
