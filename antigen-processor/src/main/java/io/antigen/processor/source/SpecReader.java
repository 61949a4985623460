package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.source.Spec.Contract;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an OpenAPI document's operations from its nodes, which know their places. */
record SpecReader(
    Node root, References references, MessageReader messages, Diagnostics diagnostics) {
  static final Set<String> METHODS =
      Set.of("get", "put", "post", "delete", "options", "head", "patch", "trace");

  private static final Pattern VERSION = Pattern.compile("(2\\.0|3\\.[012])(\\..*)?");

  /** The spec, or nothing if the file was reported as empty or wrong. */
  static Optional<Spec> read(Path file, Inputs inputs, Diagnostics diagnostics) {
    Node root = inputs.mapping(file);
    Node declared = root.get("openapi").or(() -> root.get("swagger")).orElse(null);
    if (declared == null) {
      if (!root.members().isEmpty()) {
        diagnostics.report(root.at(), Message.NOT_A_SPEC);
      } else if (!diagnostics.hasErrors()) {
        // A file that could not be parsed has no members either.
        diagnostics.report(root.at(), Message.EMPTY_SPEC);
      }
      return Optional.empty();
    }
    Matcher version = VERSION.matcher(declared.text());
    if (!version.matches()) {
      diagnostics.report(declared.at(), Message.SPEC_VERSION, declared.text());
      return Optional.empty();
    }
    References references = new References(root, inputs, diagnostics);
    SchemaReader schemas = new SchemaReader(references);
    Spec spec =
        new SpecReader(root, references, new MessageReader(root, references, schemas), diagnostics)
            .spec();
    // Swagger 2 spells its schemas as 3.0 does, and 3.2 as 3.1 does.
    Optional<List<String>> problems = schemas.parse(version.group(1).endsWith("0") ? "3.0" : "3.1");
    problems.ifPresent(why -> diagnostics.report(root.at(), Message.BROKEN_SPEC, why));
    return problems.isPresent() ? Optional.empty() : Optional.of(spec);
  }

  private Spec spec() {
    List<Endpoint> endpoints = new ArrayList<>();
    List<Contract> invariants = new ArrayList<>(contracts(root, "x-invariants"));
    root.get("paths").ifPresent(paths -> invariants.addAll(contracts(paths, "x-invariants")));
    references
        .named(root, "paths")
        .forEach(
            (path, item) -> {
              invariants.addAll(contracts(item, "x-invariants"));
              item.members()
                  .forEach(
                      (method, operation) -> {
                        if (METHODS.contains(method) && !path.startsWith("x-")) {
                          endpoints.add(
                              endpoint(method, path, item, references.resolved(operation.value())));
                        } else if (!path.startsWith("x-")) {
                          METHODS.stream()
                              .filter(method::equalsIgnoreCase)
                              .forEach(
                                  meant ->
                                      diagnostics.report(
                                          operation.at(), Message.METHOD_CASE, meant));
                        }
                      });
            });
    return new Spec(
        servers(root),
        List.copyOf(endpoints),
        List.copyOf(invariants),
        new Document(root, references));
  }

  private Endpoint endpoint(String method, String path, Node item, Node operation) {
    List<Node> parameters =
        Stream.concat(item.items("parameters").stream(), operation.items("parameters").stream())
            .map(references::resolved)
            .toList();
    return new Endpoint(
        method.toUpperCase(Locale.ROOT),
        path,
        Stream.of(operation, item, root)
            .map(SpecReader::servers)
            .filter(servers -> !servers.isEmpty())
            .findFirst()
            .orElse(List.of(""))
            .stream()
            // Whatever comes before the first single slash is a host, with its scheme or without.
            .map(url -> url.replaceFirst("^([^/]*//)?[^/]*", ""))
            .toList(),
        messages.responses(operation),
        operation.text("operationId"),
        messages.parameters(path, parameters),
        messages.bodies(operation, parameters),
        (operation.get("security").isPresent() ? operation : root)
            .items("security").stream()
                .map(all -> all.members().keySet().stream().map(this::credential).toList())
                .toList(),
        contracts(operation, "x-requires"),
        contracts(operation, "x-ensures"));
  }

  private static List<Contract> contracts(Node owner, String key) {
    return owner.get(key).filter(value -> !value.isNull()).stream()
        .flatMap(value -> Expect.oneOrMany(value).stream())
        .map(
            each ->
                new Contract(each instanceof Node.Scalar ? each.text() : each.json(), each.at()))
        .toList();
  }

  private static List<String> servers(Node owner) {
    Stream<String> urls = owner.items("servers").stream().map(SpecReader::url);
    if (owner.get("swagger").isPresent()) {
      String host = owner.text("host");
      List<String> schemes = owner.items("schemes").stream().map(Node::text).toList();
      urls =
          (schemes.isEmpty() ? Stream.of("http") : schemes.stream())
              .map(
                  scheme -> (host.isEmpty() ? "" : scheme + "://" + host) + owner.text("basePath"));
    }
    return urls.map(url -> url.replaceFirst("/+$", "")).distinct().toList();
  }

  private static String url(Node server) {
    String url = server.text("url");
    for (Node.Member variable :
        server.get("variables").map(Node::members).orElse(Map.of()).values()) {
      url = url.replace("{" + variable.key() + "}", variable.value().text("default"));
    }
    return url;
  }

  private Credential credential(String name) {
    Node scheme =
        root.get("components")
            .flatMap(components -> components.get("securitySchemes"))
            .or(() -> root.get("securityDefinitions"))
            .flatMap(schemes -> schemes.get(name))
            .map(references::resolved)
            .orElseGet(() -> new Node.Mapping(root.at(), Map.of()));
    String description = scheme.text("description");
    if (scheme.text("type").equals("apiKey")) {
      Parameter.In in = MessageReader.in(scheme).orElse(Parameter.In.HEADER);
      return new Credential(in, scheme.text("name"), "", description);
    }
    boolean isBasic =
        scheme.text("type").equals("basic") || scheme.text("scheme").equalsIgnoreCase("basic");
    return new Credential(
        Parameter.In.HEADER, "Authorization", isBasic ? "Basic" : "Bearer", description);
  }
}
