package io.antigen.runtime.traffic;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds named values inside free text: a link, a query in GraphQL, HTML, or JSON that is broken.
 */
final class Mentions {
  private static final String QUOTED = "\\\\?[\"']([^\"'\\\\]{1,4096}+)";
  private static final String NAME = "(?<![\\w.-])([\\w.-]{2,60}+)";

  /** Each has the name as its first group, and the value as its second. */
  private static final List<Pattern> FORMS =
      Stream.of(
              NAME + "\\\\?[\"']?\\s{0,9}[:=]\\s{0,9}" + QUOTED,
              NAME + "=([^\\s&;,\"'<>#)}\\\\]{1,4096}+)",
              "\\b(?:name|key)\\W{1,6}"
                  + NAME
                  + "[^<>{}]{1,80}?\\bvalue\\\\?[\"']?\\s{0,9}[:=]\\s{0,9}"
                  + QUOTED,
              "<" + NAME + "><!\\[CDATA\\[([^]]{1,4096}+)")
          .map(Pattern::compile)
          .toList();

  private Mentions() {}

  static Stream<Part> in(String text) {
    return FORMS.stream()
        .flatMap(form -> form.matcher(text).results())
        .map(
            found ->
                new Part(
                    FieldPath.ROOT.key("query").key(found.group(1)),
                    found.group(1),
                    Json.string(found.group(2))));
  }
}
