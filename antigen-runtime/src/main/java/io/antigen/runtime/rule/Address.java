package io.antigen.runtime.rule;

import io.antigen.runtime.api.PathTemplate;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a formula's GET goes, under the API's base. A value stays apart from the URL's own text, so
 * that a slash in it never starts another segment.
 *
 * @param url with {@code {}} in the place of each value
 */
public record Address(String url, List<String> values) {
  private static final Pattern RESERVED = Pattern.compile("[%/?&=+]");
  private static final Pattern HOLE = Pattern.compile("\\{}");

  /** The URL, with each value as {@code encode} spells it. */
  public String write(UnaryOperator<String> encode) {
    Iterator<String> next = values.iterator();
    return HOLE.matcher(url)
        .replaceAll(hole -> Matcher.quoteReplacement(encode.apply(next.next())));
  }

  /** The path's decoded segments. */
  public List<String> segments() {
    return PathTemplate.segments(escaped().split("\\?", 2)[0]);
  }

  /** The query's decoded parameters. */
  public Map<String, String> query() {
    return query(escaped().replaceFirst("^[^?]*", ""));
  }

  /** The decoded parameters of a query as it is sent, with its {@code ?} or empty. */
  public static Map<String, String> query(String raw) {
    Map<String, String> parameters = new LinkedHashMap<>();
    for (String pair : raw.replace('+', ' ').replaceFirst("^\\?", "").split("&", -1)) {
      String[] halves = pair.split("=", 2);
      if (!pair.isEmpty()) {
        parameters.put(
            PathTemplate.decode(halves[0]),
            halves.length > 1 ? PathTemplate.decode(halves[1]) : "");
      }
    }
    return parameters;
  }

  private String escaped() {
    return write(
        value ->
            RESERVED
                .matcher(value)
                .replaceAll(sign -> "%" + Integer.toHexString(sign.group().charAt(0))));
  }

  @Override
  public String toString() {
    return write(UnaryOperator.identity());
  }
}
