package io.antigen.runtime.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A path such as {@code /orders/{id}}. Parameter names and a trailing slash do not matter. */
public final class PathTemplate {
  private static final Pattern PARAMETER = Pattern.compile("\\{([^{}/]*)}");

  /** Orders templates so that, segment by segment, a literal comes before a parameter. */
  static final Comparator<PathTemplate> LITERALS_FIRST =
      Comparator.comparing(template -> template.looseness);

  private final List<String> written;
  private final List<Pattern> patterns;
  private final String looseness;
  private final String shape;

  public PathTemplate(String text) {
    written = split(text);
    patterns = written.stream().map(PathTemplate::compile).toList();
    looseness = written.stream().map(PathTemplate::looseness).collect(Collectors.joining());
    shape = PARAMETER.matcher("/" + String.join("/", written)).replaceAll("{}");
  }

  /** The decoded segments of a path as it was sent. */
  public static List<String> segments(String rawPath) {
    return split(rawPath).stream().map(PathTemplate::decode).toList();
  }

  private static List<String> split(String path) {
    return Arrays.stream(path.split("/", -1)).filter(segment -> !segment.isEmpty()).toList();
  }

  /** Undoes percent-encoding. Text that is not validly encoded stands for itself. */
  public static String decode(String encoded) {
    try {
      return URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException strayPercent) {
      return encoded;
    }
  }

  private static Pattern compile(String segment) {
    return Pattern.compile(
        Arrays.stream(PARAMETER.split(segment, -1))
            .map(literal -> Pattern.quote(decode(literal)))
            .collect(Collectors.joining(".+")),
        Pattern.DOTALL);
  }

  private static String looseness(String segment) {
    Matcher parameter = PARAMETER.matcher(segment);
    if (parameter.matches()) {
      return "2";
    }
    return parameter.reset().find() ? "1" : "0";
  }

  /** Whether the decoded segments of a request's path fit this template. */
  public boolean matches(List<String> segments) {
    return segments.size() == patterns.size()
        && IntStream.range(0, segments.size())
            .allMatch(i -> patterns.get(i).matcher(segments.get(i)).matches());
  }

  /** The name of the parameter that makes up the whole of a segment. */
  public Optional<String> parameterAt(int segment) {
    Matcher parameter = PARAMETER.matcher(written.get(segment));
    return parameter.matches() ? Optional.of(parameter.group(1)) : Optional.empty();
  }

  /** The values that the segments of a path give to the parameters, in their order. */
  public Map<String, String> parameters(List<String> segments) {
    Map<String, String> values = new LinkedHashMap<>();
    for (int i = 0; i < segments.size(); i++) {
      String value = segments.get(i);
      parameterAt(i).ifPresent(name -> values.put(name, value));
    }
    return values;
  }

  /**
   * Whether this differs from a template of the same length only in having values for parameters.
   */
  public boolean looksLikeCaseOf(PathTemplate wide) {
    return IntStream.range(0, written.size())
        .allMatch(
            i ->
                parameterAt(i).isPresent()
                    ? wide.parameterAt(i).isPresent()
                    : written.get(i).equals(wide.written.get(i))
                        || Segments.looksLikeValue(decode(written.get(i))));
  }

  /** The template without its parameters' names: equal for templates that match the same paths. */
  public String shape() {
    return shape;
  }

  @Override
  public String toString() {
    return "/" + String.join("/", written);
  }
}
