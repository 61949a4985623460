package io.antigen.processor.data;

import io.antigen.processor.source.Shape;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A text with a run of random characters in it, which makes many valid values out of one. */
public record Stencil(String before, Alphabet alphabet, int length, String after) {
  private static final int LONGEST = 10;
  private static final int TRIES = 25;
  private static final Set<String> FIXED_FORMS =
      Set.of("date", "date-time", "time", "duration", "byte", "binary", "ipv4", "ipv6");

  /** What a run is made of. */
  public enum Alphabet {
    LETTERS('a', 'z'),
    CAPITALS('A', 'Z'),
    DIGITS('0', '9');

    private final char first;
    private final char last;

    Alphabet(char first, char last) {
      this.first = first;
      this.last = last;
    }
  }

  /** The stencil that gives the most values that look like this one and that the shape allows. */
  public static Optional<Stencil> of(Shape shape, String text) {
    if (!shape.values().isEmpty() || FIXED_FORMS.contains(shape.format())) {
      return Optional.empty();
    }
    List<Stencil> candidates = new ArrayList<>();
    // A code such as 12345 or EUR keeps its length. Words can grow.
    int end = text.contains("@") ? text.indexOf('@') : text.length();
    if (text.matches("(?s).*\\p{Ll}.*") && !shape.format().equals("uuid")) {
      for (int length = 8; length > 2; length--) {
        candidates.add(
            new Stencil(text.substring(0, end), Alphabet.LETTERS, length, text.substring(end)));
      }
    }
    if (shape.format().equals("uuid") && text.length() > LONGEST) {
      candidates.add(new Stencil(text.substring(0, end - LONGEST), Alphabet.DIGITS, LONGEST, ""));
    }
    for (Alphabet alphabet : Alphabet.values()) {
      if (alphabet != Alphabet.DIGITS && shape.format().equals("uuid")) {
        continue;
      }
      Pattern.compile("[" + alphabet.first + "-" + alphabet.last + "]+")
          .matcher(text.substring(0, end))
          .results()
          .forEach(
              run -> {
                int longest = Math.min(LONGEST, run.end() - Math.max(1, run.start()));
                for (int length = longest; length > 0; length--) {
                  candidates.add(
                      new Stencil(
                          text.substring(0, run.end() - length),
                          alphabet,
                          length,
                          text.substring(run.end())));
                }
              });
    }
    return candidates.stream()
        .sorted(Comparator.comparing(stencil -> -Math.min(stencil.variety(), 1e9)))
        .filter(stencil -> stencil.suits(shape))
        .findFirst();
  }

  /** How many values it has. */
  public double variety() {
    return Math.pow(alphabet.last - alphabet.first + 1, length);
  }

  public String fill(Random random) {
    return random
        .ints(length, alphabet.first, alphabet.last + 1)
        .mapToObj(Character::toString)
        .collect(Collectors.joining("", before, after));
  }

  private boolean suits(Shape shape) {
    Random random = new Random(0);
    return Stream.concat(
            Stream.of(alphabet.first, alphabet.last)
                .map(extreme -> before + String.valueOf(extreme).repeat(length) + after),
            Stream.generate(() -> fill(random)).limit(TRIES))
        .allMatch(text -> Scalars.suits(shape, Json.string(text)));
  }
}
