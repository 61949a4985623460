package io.antigen.processor.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.processor.source.Parameter;
import io.antigen.runtime.json.Json;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes values as OpenAPI's parameter styles ask. */
public final class Styles {
  private Styles() {}

  /** The names and texts, not yet encoded, of a parameter outside the path. */
  public static List<Map.Entry<String, String>> pairs(Parameter parameter, Json value) {
    String name = parameter.name();
    if (parameter.style().equals("deepObject")) {
      return nested(name, value);
    }
    if (parameter.explode() && value.isContainer() && parameter.in() != Parameter.In.HEADER) {
      return Stream.concat(
              value.items().stream().map(item -> Map.entry(name, item.text())),
              fields(value).stream())
          .toList();
    }
    String separator =
        switch (parameter.style()) {
          case "spaceDelimited" -> " ";
          case "pipeDelimited" -> "|";
          default -> ",";
        };
    return List.of(Map.entry(name, joined(parameter, value, separator, text -> text)));
  }

  /** The fields of a form, with brackets for what is nested. */
  public static List<Map.Entry<String, String>> fields(Json object) {
    return object.members().entrySet().stream()
        .flatMap(member -> nested(member.getKey(), member.getValue()).stream())
        .toList();
  }

  private static List<Map.Entry<String, String>> nested(String name, Json value) {
    if (!value.isContainer()) {
      return List.of(Map.entry(name, value.text()));
    }
    List<Map.Entry<String, String>> pairs = new ArrayList<>();
    value.members().forEach((key, member) -> pairs.addAll(nested(name + "[" + key + "]", member)));
    for (int i = 0; i < value.items().size(); i++) {
      Json item = value.items().get(i);
      pairs.addAll(nested(item.isContainer() ? name + "[" + i + "]" : name, item));
    }
    return pairs;
  }

  /** A path parameter, encoded. */
  static String segment(Parameter parameter, Json value) {
    boolean spread = parameter.explode();
    String named = value.kind() == Json.Kind.OBJECT && spread ? ";" : ";" + parameter.name() + "=";
    return switch (parameter.style()) {
      case "label" -> "." + joined(parameter, value, spread ? "." : ",", Styles::encode);
      case "matrix" -> named + joined(parameter, value, spread ? named : ",", Styles::encode);
      default -> joined(parameter, value, ",", Styles::encode);
    };
  }

  private static String joined(
      Parameter parameter, Json value, String separator, UnaryOperator<String> escape) {
    if (!value.isContainer()) {
      return escape.apply(value.text());
    }
    String between = parameter.explode() ? "=" : separator;
    return Stream.concat(
            value.items().stream().map(item -> escape.apply(item.text())),
            fields(value).stream()
                .map(pair -> escape.apply(pair.getKey()) + between + escape.apply(pair.getValue())))
        .collect(Collectors.joining(separator));
  }

  static String encoded(List<Map.Entry<String, String>> pairs) {
    return pairs.stream()
        .map(pair -> encode(pair.getKey()) + "=" + encode(pair.getValue()))
        .collect(Collectors.joining("&"));
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
