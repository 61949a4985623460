package io.antigen.runtime.api;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Searches with a user's pattern, and gives up on one that backtracks without end. */
public final class Regex {
  private static final long STEPS = 2_000_000;
  private static final long STEPS_PER_CHARACTER = 100;
  private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

  private Regex() {}

  /** Whether the pattern is found anywhere in the text; nothing if that takes too many steps. */
  public static Optional<Boolean> finds(String pattern, String text) {
    return finds(COMPILED.computeIfAbsent(pattern, Pattern::compile), text);
  }

  /** The same, with a pattern that is compiled already. */
  public static Optional<Boolean> finds(Pattern pattern, String text) {
    return search(pattern, text, Matcher::find);
  }

  /** Whether the whole text is known to match. */
  public static boolean matches(Pattern pattern, String text) {
    return search(pattern, text, Matcher::matches).orElse(false);
  }

  private static Optional<Boolean> search(Pattern pattern, String text, Predicate<Matcher> how) {
    try {
      // With these bounds a lookahead asks for the length, and so it is counted too.
      return Optional.of(how.test(pattern.matcher(new Metered(text)).useTransparentBounds(true)));
    } catch (OutOfSteps | StackOverflowError tooCostly) {
      // Java recurses on a pattern such as (a|b)*.
      return Optional.empty();
    }
  }

  private static final class OutOfSteps extends RuntimeException {
    OutOfSteps() {
      super(null, null, false, false);
    }
  }

  /** Steps and not time, so that a verdict does not depend on the machine. */
  private static final class Metered implements CharSequence {
    private final String text;
    private long left;

    Metered(String text) {
      this.text = text;
      left = STEPS + STEPS_PER_CHARACTER * text.length();
    }

    private String step() {
      if (left-- < 0) {
        throw new OutOfSteps();
      }
      return text;
    }

    @Override
    public char charAt(int index) {
      return step().charAt(index);
    }

    @Override
    public int length() {
      return step().length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
