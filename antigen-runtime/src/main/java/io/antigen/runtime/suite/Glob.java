package io.antigen.runtime.suite;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** A pattern for a whole text, in which {@code *} is any run of characters and {@code ?} is one. */
public final class Glob {
  private final String text;
  private final Pattern pattern;

  public Glob(String text) {
    this.text = text;
    String regex = "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    pattern =
        Pattern.compile(
            regex.replaceAll("\\*+", "\\\\E.*\\\\Q").replace("?", "\\E.\\Q"), Pattern.DOTALL);
  }

  /** A glob for each text. */
  public static List<Glob> all(String... texts) {
    return Arrays.stream(texts).map(Glob::new).toList();
  }

  public boolean matches(String candidate) {
    return pattern.matcher(candidate).matches();
  }

  @Override
  public String toString() {
    return text;
  }
}
