package io.antigen.runtime.config;

import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.suite.Glob;
import java.util.List;
import java.util.stream.Stream;

/** Globs on paths and URLs, as people write them. */
public final class Exclusions {
  private Exclusions() {}

  /** Whether one matches, whatever the trailing slashes, and with or without percent-encoding. */
  public static boolean cover(List<Glob> globs, String sent) {
    if (globs.isEmpty()) {
      return false;
    }
    String bare = sent.endsWith("/") ? sent.substring(0, sent.length() - 1) : sent;
    return Stream.of(bare, PathTemplate.decode(bare))
        .anyMatch(
            text ->
                globs.stream()
                    .anyMatch(
                        glob ->
                            glob.matches(text)
                                || ((sent.endsWith("/") || glob.toString().endsWith("/"))
                                    && glob.matches(text + "/"))));
  }
}
