package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Message;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Operator;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import io.swagger.v3.parser.util.OpenAPIDeserializer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns swagger-parser's schemas into shapes, with allOf merged and oneOf and anyOf spread out. */
final class SchemaReader {
  private static final int DEEPEST = 50;
  private static final int MOST_PARTS = 50_000;

  private final Bundle bundle;
  private final Map<String, Schema> read = new HashMap<>();
  private Map<String, ?> named = Map.of();

  /** Those that the schema which is being worked out has led to. */
  private int parts;

  SchemaReader(References references) {
    bundle = new Bundle(references);
  }

  /** The schema at a node. It can be looked into after {@link #parse}. */
  Schema read(Node node) {
    return read(new io.swagger.v3.oas.models.media.Schema<>().$ref(bundle.add(node)));
  }

  /** Parses all that was asked for, under a version such as {@code 3.0}, or says why it cannot. */
  Optional<List<String>> parse(String version) {
    // The deserializer, unlike the parser's entry points, never fetches and loads no service.
    SwaggerParseResult result = new OpenAPIDeserializer().deserialize(bundle.document(version));
    if (result.getOpenAPI() == null) {
      return Optional.of(result.getMessages());
    }
    named = orEmpty(result.getOpenAPI().getComponents().getSchemas());
    return Optional.empty();
  }

  /** swagger-parser has null for each part that a document leaves out. */
  private static <K, V> Map<K, V> orEmpty(@Nullable Map<K, V> map) {
    return map == null ? Map.of() : map;
  }

  private static <T> List<T> orEmpty(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  private Schema read(io.swagger.v3.oas.models.media.Schema<?> model) {
    Function<String, Schema> lazily = unused -> new Schema(() -> shapes(model, new HashSet<>()));
    return model.get$ref() == null
        ? lazily.apply("")
        : read.computeIfAbsent(model.get$ref(), lazily);
  }

  /** {@code open} has the references on the way here, as a parent may list its own children. */
  private List<Shape> shapes(@Nullable Object candidate, Set<String> open) {
    if (!(candidate instanceof io.swagger.v3.oas.models.media.Schema<?> model)) {
      return Schema.ANY.shapes();
    }
    String ref = model.get$ref();
    if (ref != null) {
      if (!open.add(ref)) {
        return Schema.ANY.shapes();
      }
      String key = ref.substring(ref.lastIndexOf('/') + 1);
      parts = open.size() == 1 ? 0 : parts + 1;
      // Each $ref is two steps: the schema that holds it, and its target.
      if (open.size() > 2 * DEEPEST || parts > MOST_PARTS) {
        throw new SetUpException(
            bundle.traits(key).origin().position()
                + ": "
                + Message.TOO_TANGLED.text(DEEPEST, MOST_PARTS));
      }
      List<Shape> shapes = shapes(named.get(key), open);
      open.remove(ref);
      Traits traits = shapes.size() > 1 ? bundle.traits(key).shared() : bundle.traits(key);
      return shapes.stream().map(shape -> shape.with(traits)).toList();
    }
    List<Shape> shapes = types(model).stream().map(type -> shape(type, model)).toList();
    for (Object part : orEmpty(model.getAllOf())) {
      shapes = Schema.both(shapes, shapes(part, open));
    }
    for (List<?> choices : List.of(orEmpty(model.getOneOf()), orEmpty(model.getAnyOf()))) {
      if (!choices.isEmpty()) {
        List<List<Shape>> each = choices.stream().map(choice -> shapes(choice, open)).toList();
        Traits traits = each.contains(List.of()) ? Traits.NULLABLE : Traits.NONE;
        shapes =
            Schema.both(
                shapes,
                each.stream().flatMap(List::stream).map(shape -> shape.with(traits)).toList());
      }
    }
    return shapes;
  }

  /** The types besides null, which any field can be by its absence. */
  private static List<Field.Type> types(io.swagger.v3.oas.models.media.Schema<?> model) {
    Collection<String> names =
        model.getTypes() != null ? model.getTypes() : Stream.ofNullable(model.getType()).toList();
    if (names.isEmpty()) {
      if (!orEmpty(model.getProperties()).isEmpty()) {
        return List.of(Field.Type.OBJECT);
      }
      return List.of(model.getItems() != null ? Field.Type.ARRAY : Field.Type.UNKNOWN);
    }
    return names.stream()
        .filter(name -> name != null && !name.equals("null"))
        .map(
            name ->
                switch (name) {
                  case "string", "file" -> Field.Type.STRING;
                  case "integer" -> Field.Type.INTEGER;
                  case "number" -> Field.Type.NUMBER;
                  case "boolean" -> Field.Type.BOOLEAN;
                  case "array" -> Field.Type.ARRAY;
                  case "object" -> Field.Type.OBJECT;
                  default -> Field.Type.UNKNOWN;
                })
        .toList();
  }

  private Shape shape(Field.Type type, io.swagger.v3.oas.models.media.Schema<?> model) {
    Map<String, Schema> properties = new LinkedHashMap<>();
    orEmpty(model.getProperties())
        .forEach((name, property) -> properties.put(name, read(property)));
    Object inner = type == Field.Type.ARRAY ? model.getItems() : model.getAdditionalProperties();
    return new Shape(
        type,
        Objects.requireNonNullElse(model.getFormat(), ""),
        values(model).items().stream()
            .filter(value -> !value.isNull())
            .map(value -> type == Field.Type.STRING ? Json.string(value.text()) : value)
            .toList(),
        limits(type, model),
        properties,
        Set.copyOf(orEmpty(model.getRequired())),
        inner instanceof io.swagger.v3.oas.models.media.Schema<?> schema ? read(schema) : null,
        Traits.NONE);
  }

  private static Json values(io.swagger.v3.oas.models.media.Schema<?> model) {
    return orEmpty(model.getExtensions()).get(Bundle.VALUES) instanceof String json
        ? Json.parse(json)
        : Json.NULL;
  }

  private static Limits limits(Field.Type type, io.swagger.v3.oas.models.media.Schema<?> model) {
    List<Limits.Bound> bounds = new ArrayList<>();
    Operator above =
        Boolean.TRUE.equals(model.getExclusiveMinimum())
            ? Operator.GREATER_THAN
            : Operator.GREATER_THAN_OR_EQUAL;
    Operator below =
        Boolean.TRUE.equals(model.getExclusiveMaximum())
            ? Operator.LESS_THAN
            : Operator.LESS_THAN_OR_EQUAL;
    bound(bounds, above, model.getMinimum());
    bound(bounds, below, model.getMaximum());
    bound(bounds, Operator.GREATER_THAN, model.getExclusiveMinimumValue());
    bound(bounds, Operator.LESS_THAN, model.getExclusiveMaximumValue());

    return new Limits(
        bounds,
        Optional.ofNullable(model.getMultipleOf()).filter(step -> step.signum() > 0).orElse(null),
        type,
        Map.of(
            Field.Type.STRING,
            Limits.Length.of(model.getMinLength(), model.getMaxLength()),
            Field.Type.ARRAY,
            Limits.Length.of(model.getMinItems(), model.getMaxItems()),
            Field.Type.OBJECT,
            Limits.Length.of(model.getMinProperties(), model.getMaxProperties())),
        Stream.ofNullable(model.getPattern())
            .flatMap(pattern -> compile(pattern).stream())
            .toList());
  }

  private static void bound(
      List<Limits.Bound> bounds, Operator operator, @Nullable BigDecimal value) {
    if (value != null) {
      bounds.add(new Limits.Bound(operator, Json.parse(value.toString())));
    }
  }

  /** A spec's patterns are JavaScript's. One that Java cannot read only costs a sample its form. */
  static Optional<Pattern> compile(String pattern) {
    try {
      return Optional.of(Pattern.compile(pattern));
    } catch (PatternSyntaxException e) {
      return Optional.empty();
    }
  }
}
