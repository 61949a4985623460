package io.antigen.processor.diagnostic;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the name that a user probably meant. */
public final class Spelling {
  private Spelling() {}

  /** The known name that the word is a slip away from. */
  public static Optional<String> meant(String word, Collection<String> known) {
    return nearest(word, known)
        .filter(name -> distance(word, name) <= Math.max(2, word.length() / 3));
  }

  /** The remedy for a word outside a fixed vocabulary: the one meant, or else all of them. */
  public static String choose(String word, Collection<String> known) {
    return meant(word, known)
        .map(Spelling::question)
        .orElseGet(() -> "Use one of: " + String.join(", ", known) + ".");
  }

  /** The remedy for a name that the spec lacks: its nearest, however far that is. */
  public static String suggest(String word, Collection<String> known) {
    return nearest(word, known).map(Spelling::question).orElse("Add it to the spec.");
  }

  private static String question(String name) {
    return "Did you mean '" + name + "'?";
  }

  private static Optional<String> nearest(String word, Collection<String> known) {
    return known.stream()
        .map(name -> Map.entry(name, distance(word, name)))
        .min(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  /** Levenshtein's distance, whatever the case. */
  private static int distance(String word, String name) {
    int[] row = IntStream.rangeClosed(0, name.length()).toArray();
    for (int i = 0; i < word.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < name.length(); j++) {
        int replaced = diagonal + (word.regionMatches(true, i, name, j, 1) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
      }
    }
    return row[name.length()];
  }
}
