package io.antigen.runtime.traffic;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a node did besides its exchanges.
 *
 * @param connections how many times it went to connect
 * @param refused which of those times the server was not there, counted from 0
 */
public record Asides(int connections, Set<Integer> refused, Set<Unrecorded> unrecorded) {
  public static final Asides NONE = new Asides(0, Set.of(), Set.of());

  Asides withConnection(boolean reachable) {
    return new Asides(
        connections + 1, reachable ? refused : plus(refused, connections), unrecorded);
  }

  Asides with(Unrecorded traffic) {
    return new Asides(connections, refused, plus(unrecorded, traffic));
  }

  private static <T> Set<T> plus(Set<T> set, T more) {
    return Stream.concat(set.stream(), Stream.of(more)).collect(Collectors.toUnmodifiableSet());
  }
}
