package io.antigen.processor.data;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** What the names in a spec suggest. */
public final class Nouns {
  private static final Set<String> IDS = Set.of("id", "uuid", "guid");
  private static final Set<String> DISTINCTIVE =
      Set.of(
          "name",
          "username",
          "nickname",
          "login",
          "handle",
          "email",
          "slug",
          "title",
          "key",
          "reference",
          "ref",
          "sku",
          "isbn",
          "serial");

  private static final Pattern BETWEEN_WORDS =
      Pattern.compile(
          "[^\\p{L}\\d]+|(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})");

  /** A large spec's analysis asks for each stem thousands of times. */
  private static final Map<String, String> STEMS = new ConcurrentHashMap<>();

  private Nouns() {}

  /** The words of a name in any case style, in lower case. */
  public static List<String> words(String name) {
    return BETWEEN_WORDS
        .splitAsStream(name)
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  public static String singular(String name) {
    if (name.matches(".*(ss|tus|pus|nus|sis)")) {
      return name;
    }
    return name.replaceFirst("(?<=ss|tus|pus|nus|x|ch|sh)es$|(?<!ie)s$", "")
        .replaceFirst("ies$", "y");
  }

  /** Equal for {@code petTypes}, {@code pet_type} and {@code pettype}. */
  static String stem(String name) {
    return STEMS.computeIfAbsent(
        name,
        unused ->
            singular(String.join("", words(name))).replaceFirst("ie$", "y").replaceFirst("e$", ""));
  }

  public static boolean isBareId(String name) {
    return IDS.contains(stem(name));
  }

  /**
   * The stem of what an id such as {@code parentOwnerId} names, with and without its first word.
   */
  static List<String> owners(String name) {
    List<String> words = words(name);
    int last = words.size() - 1;
    return last < 1 || !isBareId(words.get(last))
        ? List.of()
        : List.of(stem(String.join("", words.subList(0, last))), stem(words.get(last - 1)));
  }

  /** Whether a server is likely to refuse a second object with the same value in this field. */
  public static boolean isDistinctive(String name) {
    List<String> words = words(name);
    String last = words.isEmpty() ? "" : words.get(words.size() - 1);
    return IDS.contains(last) || DISTINCTIVE.contains(last) || words.equals(List.of("code"));
  }
}
