package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import io.antigen.runtime.api.PathTemplate;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Follows a spec's {@code $ref}s within and between files. */
final class References {
  private final Inputs inputs;
  private final Remotes remotes;
  private final Diagnostics diagnostics;
  private final Map<Path, Optional<Node>> files = new HashMap<>();

  References(Node root, Inputs inputs, Diagnostics diagnostics) {
    this.inputs = inputs;
    remotes = new Remotes(new SpecFinder(inputs, diagnostics).allowedRemotes(), diagnostics);
    this.diagnostics = diagnostics;
    files.put(root.at().file(), Optional.of(root));
  }

  /** What the value of a {@code $ref} points to. */
  Optional<Node> target(Node ref) {
    String[] parts = ref.text().split("#", 2);
    Optional<Node> node =
        remotes.covers(ref) ? remotes.document(ref, parts[0]) : local(ref.at().file(), parts[0]);
    if (node.isEmpty() && remotes.covers(ref)) {
      return node;
    }
    if (parts.length > 1 && !parts[1].isEmpty()) {
      for (String token : PathTemplate.decode(parts[1]).replaceFirst("^/", "").split("/", -1)) {
        node = node.flatMap(parent -> child(parent, unescape(token)));
      }
    }
    if (node.isEmpty()) {
      diagnostics.report(ref.at(), Message.DANGLING_REF, ref.text());
    }
    return node;
  }

  /** An object with what its {@code $ref} points to in the place of that member. */
  Node resolved(Node node) {
    Map<String, Node.Member> members = new LinkedHashMap<>();
    Set<Position> seen = new HashSet<>();
    for (Optional<Node> next = Optional.of(node); next.isPresent(); ) {
      next.get().members().forEach(members::putIfAbsent);
      next = next.get().get("$ref").filter(ref -> seen.add(ref.at())).flatMap(this::target);
    }
    members.remove("$ref");
    return new Node.Mapping(node.at(), members);
  }

  /** The objects that a mapping's value names, such as its responses or headers, resolved. */
  Map<String, Node> named(Node parent, String key) {
    Map<String, Node> named = new LinkedHashMap<>();
    parent
        .get(key)
        .map(this::resolved)
        .ifPresent(
            all -> all.members().forEach((name, each) -> named.put(name, resolved(each.value()))));
    return named;
  }

  /** What a {@code $ref} calls its target: its last token, without a file's extension. */
  static String name(String ref) {
    return unescape(
        PathTemplate.decode(ref.replaceFirst(".*[/#]", "").replaceFirst("\\.(json|ya?ml)$", "")));
  }

  static String unescape(String token) {
    return token.replace("~1", "/").replace("~0", "~");
  }

  private Optional<Node> local(Path from, String location) {
    Optional<Path> file =
        location.isEmpty()
            ? Optional.of(from)
            : SpecFinder.resolve(from.resolveSibling(""), PathTemplate.decode(location));
    return file.flatMap(path -> files.computeIfAbsent(path, this::load));
  }

  private Optional<Node> load(Path file) {
    return inputs.lookFor(file) ? inputs.documents(file).stream().findFirst() : Optional.empty();
  }

  private static Optional<Node> child(Node parent, String token) {
    return parent instanceof Node.Sequence && token.matches("\\d{1,9}")
        ? parent.items().stream().skip(Integer.parseInt(token)).findFirst()
        : parent.get(token);
  }
}
