package io.antigen.runtime.api;

import java.util.List;
import java.util.stream.Stream;

/**
 * A method on a path.
 *
 * @param paths the path that reports show, then its other spellings: under each of the spec's
 *     servers, and under none
 */
public record Operation(String method, List<PathTemplate> paths) {
  /** The operation with this method, in upper case, and these paths. */
  public static Operation of(String method, String path, String... otherSpellings) {
    return new Operation(
        method,
        Stream.concat(Stream.of(path), Stream.of(otherSpellings)).map(PathTemplate::new).toList());
  }

  public PathTemplate path() {
    return paths.get(0);
  }

  /** What identifies the operation, whatever its parameters are called. */
  public String key() {
    return method + " " + path().shape();
  }

  @Override
  public String toString() {
    return method + " " + path();
  }
}
