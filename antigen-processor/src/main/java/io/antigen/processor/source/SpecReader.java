package io.antigen.processor.source;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.source.Endpoint.Response;
import io.swagger.parser.util.SwaggerDeserializer;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.servers.Server;
import io.swagger.v3.parser.converter.SwaggerConverter;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import io.swagger.v3.parser.util.OpenAPIDeserializer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an OpenAPI document's operations through swagger-parser. */
record SpecReader(OpenAPI api, SchemaReader schemas) {
  private static final Pattern VERSION = Pattern.compile("(2\\.0|3\\.0|3\\.1)(\\..*)?");
  private static final Pattern JSON_TYPE = Pattern.compile("(?i)[^/]+/([^;]*\\+)?json\\s*(;.*)?");

  /** The operations, or nothing if the file is empty or was reported as wrong. */
  static Optional<List<Endpoint>> read(Path file, Inputs inputs, Diagnostics diagnostics) {
    Node root = inputs.mapping(file);
    Node declared = root.get("openapi").or(() -> root.get("swagger")).orElse(null);
    if (declared == null) {
      if (!root.members().isEmpty()) {
        diagnostics.report(root.at(), Message.NOT_A_SPEC);
      }
      return Optional.empty();
    }
    Matcher version = VERSION.matcher(declared.text());
    if (!version.matches()) {
      diagnostics.report(declared.at(), Message.SPEC_VERSION, declared.text());
      return Optional.empty();
    }
    ObjectNode bundle =
        Bundle.of(root, version.group(1), new References(root, inputs, diagnostics));
    // The deserializers, unlike the parser's entry points, never fetch and load no service.
    SwaggerParseResult result =
        bundle.has("swagger")
            ? new SwaggerConverter().convert(new SwaggerDeserializer().deserialize(bundle))
            : new OpenAPIDeserializer().deserialize(bundle);
    OpenAPI api = result.getOpenAPI();
    if (api == null) {
      diagnostics.report(root.at(), Message.BROKEN_SPEC, result.getMessages());
      return Optional.empty();
    }
    return Optional.of(new SpecReader(api, new SchemaReader(api.getComponents())).endpoints());
  }

  /** swagger-parser has null for each part that a document leaves out. */
  static <K, V> Map<K, V> orEmpty(@Nullable Map<K, V> map) {
    return map == null ? Map.of() : map;
  }

  static <T> List<T> orEmpty(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  private List<Endpoint> endpoints() {
    List<Endpoint> endpoints = new ArrayList<>();
    orEmpty(api.getPaths()).forEach((path, item) -> endpoints.addAll(endpoints(path, item)));
    return endpoints;
  }

  private List<Endpoint> endpoints(String path, PathItem item) {
    List<Endpoint> endpoints = new ArrayList<>();
    item.readOperationsMap()
        .forEach(
            (method, operation) -> {
              List<String> bases =
                  Stream.of(operation.getServers(), item.getServers(), api.getServers())
                      .filter(servers -> !orEmpty(servers).isEmpty())
                      .findFirst()
                      .map(servers -> servers.stream().map(SpecReader::base).toList())
                      .orElse(List.of(""));
              List<Response> responses =
                  orEmpty(operation.getResponses()).entrySet().stream()
                      .map(response -> response(response.getKey(), response.getValue()))
                      .toList();
              endpoints.add(new Endpoint(method.name(), path, bases, responses));
            });
    return endpoints;
  }

  private static String base(Server server) {
    String url = Objects.requireNonNullElse(server.getUrl(), "");
    for (var variable : orEmpty(server.getVariables()).entrySet()) {
      url = url.replace("{" + variable.getKey() + "}", variable.getValue().getDefault());
    }
    // Whatever comes before the first single slash is a host, with its scheme or without.
    return url.replaceFirst("^([^/]*//)?[^/]*", "").replaceFirst("/+$", "");
  }

  private Response response(String code, ApiResponse response) {
    int status = code.matches("\\d[\\dXx]{2}") ? Integer.parseInt(code.replaceAll("[Xx]", "0")) : 0;
    Content content = Objects.requireNonNullElseGet(response.getContent(), Content::new);
    String json = Response.UNDOCUMENTED.contentType();
    return Stream.concat(
            content.keySet().stream().filter(JSON_TYPE.asMatchPredicate()), Stream.of("*/*"))
        .filter(type -> content.get(type) != null && content.get(type).getSchema() != null)
        .findFirst()
        .map(
            type ->
                new Response(
                    status,
                    type.contains("*") ? json : type,
                    schemas.read(Objects.requireNonNull(content.get(type)).getSchema())))
        .orElseGet(() -> new Response(status, json, null));
  }
}
