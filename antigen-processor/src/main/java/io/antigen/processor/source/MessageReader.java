package io.antigen.processor.source;

import io.antigen.processor.source.Endpoint.Body;
import io.antigen.processor.source.Endpoint.Link;
import io.antigen.processor.source.Endpoint.Response;
import io.antigen.processor.source.Parameter.In;
import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what an operation takes and what it answers, in OpenAPI 3 or Swagger 2. */
record MessageReader(Node root, References references, SchemaReader schemas) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}/]+)}");

  /** OpenAPI has header parameters of these names ignored. */
  private static final Set<String> RESERVED = Set.of("accept", "content-type", "authorization");

  static Optional<In> in(Node parameter) {
    return Stream.of(In.PATH, In.QUERY, In.HEADER, In.COOKIE)
        .filter(in -> in.name().equalsIgnoreCase(parameter.text("in")))
        .findFirst();
  }

  /** The path's parameters in its order, declared or not, then the others. A later one wins. */
  List<Parameter> parameters(String path, List<Node> declared) {
    Map<String, Parameter> parameters = new LinkedHashMap<>();
    PLACEHOLDER
        .matcher(path)
        .results()
        .map(
            name ->
                new Parameter(name.group(1), In.PATH, true, Schema.ANY, List.of(), "simple", false))
        .forEach(parameter -> parameters.put(In.PATH + parameter.name(), parameter));
    for (Node node : declared) {
      String name = node.text("name");
      in(node)
          .filter(in -> in != In.PATH || parameters.containsKey(in + name))
          .filter(in -> in != In.HEADER || !RESERVED.contains(name.toLowerCase(Locale.ROOT)))
          .ifPresent(in -> parameters.put(in + name, parameter(name, in, node)));
    }
    return List.copyOf(parameters.values());
  }

  private Parameter parameter(String name, In in, Node node) {
    String style =
        switch (node.text("collectionFormat")) {
          case "ssv" -> "spaceDelimited";
          case "pipes" -> "pipeDelimited";
          default -> in == In.QUERY || in == In.COOKIE ? "form" : "simple";
        };
    style = node.get("style").map(Node::text).orElse(style);
    boolean explodes =
        isSwagger() ? node.text("collectionFormat").equals("multi") : style.equals("form");
    return new Parameter(
        name,
        in,
        in == In.PATH || node.flag("required"),
        schemaOf(node),
        examples(node),
        style,
        node.get("explode").isPresent() ? node.flag("explode") : explodes);
  }

  /** A parameter's own keywords count too: Swagger 2 has no others, and x-regex may stand there. */
  private Schema schemaOf(Node parameter) {
    Map<String, Node.Member> own = new LinkedHashMap<>(parameter.members());
    own.keySet().removeAll(Set.of("required", "example", "examples"));
    Schema keywords = schemas.read(new Node.Mapping(parameter.at(), own));
    return Stream.concat(
            Stream.of(parameter), references.named(parameter, "content").values().stream())
        .flatMap(holder -> holder.get("schema").stream())
        .findFirst()
        .map(schema -> schemas.read(schema).and(keywords))
        .orElse(keywords);
  }

  private List<Json> examples(Node owner) {
    return Stream.concat(
            owner.get("example").or(() -> owner.get("x-example")).stream(),
            references.named(owner, "examples").values().stream()
                .flatMap(example -> example.get("value").stream()))
        .map(Node::toJson)
        .toList();
  }

  List<Body> bodies(Node operation, List<Node> parameters) {
    List<Node> fields = parameters.stream().filter(p -> p.text("in").equals("formData")).toList();
    if (!fields.isEmpty()) {
      return List.of(form(operation, fields));
    }
    Optional<Node> body =
        operation
            .get("requestBody")
            .map(references::resolved)
            .or(() -> parameters.stream().filter(p -> p.text("in").equals("body")).findFirst());
    return body.stream()
        .flatMap(node -> content(operation, node, "consumes").entrySet().stream())
        .sorted(Map.Entry.comparingByKey(Media.BEST_FIRST))
        .map(
            media ->
                new Body(
                    Media.concrete(media.getKey()),
                    body.orElseThrow().flag("required"),
                    media.getValue().get("schema").map(schemas::read).orElse(Schema.ANY),
                    examples(media.getValue())))
        .toList();
  }

  private Body form(Node operation, List<Node> fields) {
    Map<String, Schema> properties = new LinkedHashMap<>();
    fields.forEach(field -> properties.put(field.text("name"), schemaOf(field)));
    Set<String> required =
        fields.stream()
            .filter(field -> field.flag("required"))
            .map(field -> field.text("name"))
            .collect(Collectors.toSet());
    Shape shape =
        new Shape(
            Field.Type.OBJECT, "", List.of(), Limits.NONE, properties, required, null, Traits.NONE);
    return new Body(
        types(operation, "consumes").contains(Media.MULTIPART) ? Media.MULTIPART : Media.FORM,
        !required.isEmpty(),
        new Schema(() -> List.of(shape)),
        List.of());
  }

  List<Response> responses(Node operation) {
    return references.named(operation, "responses").entrySet().stream()
        .filter(response -> !response.getKey().startsWith("x-"))
        .map(response -> response(operation, response.getKey(), response.getValue()))
        .toList();
  }

  private Response response(Node operation, String code, Node response) {
    Optional<Map.Entry<String, Node>> json =
        content(operation, response, "produces").entrySet().stream()
            .filter(media -> Media.isJson(Media.concrete(media.getKey())))
            .filter(media -> media.getValue().get("schema").isPresent())
            .min(Comparator.comparing(media -> !Media.isJson(media.getKey())));
    return new Response(
        code,
        response.text("description"),
        json.map(media -> Media.concrete(media.getKey())).orElse(Media.JSON),
        json.flatMap(media -> media.getValue().get("schema")).map(schemas::read).orElse(null),
        references.named(response, "headers").entrySet().stream()
            .map(header -> parameter(header.getKey(), In.HEADER, header.getValue()))
            .toList(),
        references.named(response, "links").values().stream().map(MessageReader::link).toList(),
        mediaTypes(operation, response, json.map(Map.Entry::getKey)),
        response.at().brief());
  }

  /** Swagger 2 gives a body only to a response with a schema, and need not say of what type. */
  private List<String> mediaTypes(Node operation, Node response, Optional<String> first) {
    if (isSwagger()
        && (response.get("schema").isEmpty() || types(operation, "produces").isEmpty())) {
      return first.isPresent() ? List.of("*/*") : List.of();
    }
    return Stream.concat(first.stream(), content(operation, response, "produces").keySet().stream())
        .map(Media::essence)
        .distinct()
        .toList();
  }

  private static Link link(Node link) {
    Map<String, String> parameters = new LinkedHashMap<>();
    link.get("parameters")
        .ifPresent(
            all -> all.members().keySet().forEach(name -> parameters.put(name, all.text(name))));
    String[] tokens = PathTemplate.decode(link.text("operationRef")).split("/", -1);
    return new Link(
        tokens.length < 2
            ? link.text("operationId")
            : tokens[tokens.length - 1].toUpperCase(Locale.ROOT)
                + " "
                + References.unescape(tokens[tokens.length - 2]),
        parameters);
  }

  /** What holds the schema for each content type. In Swagger 2 that is the message itself. */
  private Map<String, Node> content(Node operation, Node message, String key) {
    if (!isSwagger()) {
      return references.named(message, "content");
    }
    Map<String, Node> content = new LinkedHashMap<>();
    types(operation, key).forEach(type -> content.put(type, message));
    return content.isEmpty() ? Map.of(Media.JSON, message) : content;
  }

  private List<String> types(Node operation, String key) {
    return (operation.get(key).isPresent() ? operation : root)
        .items(key).stream().map(Node::text).toList();
  }

  private boolean isSwagger() {
    return root.get("openapi").isEmpty();
  }
}
