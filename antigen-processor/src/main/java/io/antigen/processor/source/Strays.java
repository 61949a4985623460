package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.catalogue.Stamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Warns of files that look like Antigen's and are not read, as one of them may hold a gate. */
record Strays(Inputs inputs, Diagnostics diagnostics) {
  /** Reports each of these files that is no spec, no part of one, and no schema for an editor. */
  void report(Collection<Path> unread) throws IOException {
    Set<Path> unexplained = new HashSet<>();
    for (Path file : unread) {
      if (!file.toString().endsWith(".schema.json")) {
        unexplained.add(file.toRealPath());
      }
    }
    removeReferred(unexplained);
    for (Path file : unread) {
      if (unexplained.contains(file.toRealPath())) {
        diagnostics.report(Position.startOf(file), Message.IGNORED_FILE, remedy(file));
      }
    }
  }

  /** A spec also refers to files that no rule needs and so were not read, such as its examples. */
  private void removeReferred(Set<Path> unexplained) throws IOException {
    Set<Path> seen = new HashSet<>();
    Deque<Path> unopened = new ArrayDeque<>();
    List<Path> found =
        Stream.concat(inputs.others().stream(), new SpecFinder(inputs, diagnostics).usual())
            .toList();
    while (true) {
      for (Path file : found) {
        if (Files.isRegularFile(file) && seen.add(file.toRealPath())) {
          unopened.add(file);
        }
      }
      unexplained.removeAll(seen);
      if (unexplained.isEmpty() || unopened.isEmpty()) {
        return;
      }
      found = filesNamedIn(unopened.remove());
    }
  }

  private static List<Path> filesNamedIn(Path file) throws IOException {
    return documents(file).stream()
        .flatMap(Strays::texts)
        .map(text -> PathTemplate.decode(text.split("#", 2)[0]))
        .filter(name -> Stamp.DOCUMENT.matcher(name.substring(name.lastIndexOf('/') + 1)).matches())
        .flatMap(name -> SpecFinder.resolve(file.resolveSibling(""), name).stream())
        .toList();
  }

  private static Stream<String> texts(Node node) {
    return node instanceof Node.Scalar
        ? Stream.of(node.text())
        : Stream.concat(
                node.items().stream(), node.members().values().stream().map(Node.Member::value))
            .flatMap(Strays::texts);
  }

  /** A mistake in a file that is not read is no error. */
  private static List<Node> documents(Path file) throws IOException {
    Diagnostics unsaid = new Diagnostics();
    return NodeReader.read(file, Inputs.text(file, Files.newInputStream(file), unsaid), unsaid);
  }

  private static String remedy(Path file) throws IOException {
    String name = file.getFileName().toString();
    if (Stamp.TOP_LEVEL.contains(name)) {
      return "Move it up to antigen/" + name + ".";
    }
    List<String> keys =
        documents(file).stream().flatMap(document -> document.members().keySet().stream()).toList();
    if (keys.contains("openapi") || keys.contains("swagger")) {
      return "Move it to generation/api-specs.yaml, or name it as 'spec' in generation/config.yml.";
    }
    if (name.contains(".antigen.")) {
      return "Move it to simulation/<class name>.antigen.yml.";
    }
    if (keys.contains("invariants")) {
      return "Move it to simulation/invariants/, with a name that ends in .yml.";
    }
    if (keys.contains("coverage")) {
      return "Move what it says to simulation/coverage_config.yml.";
    }
    if (!Collections.disjoint(keys, SpecFinder.KEYS)) {
      return "Move what it says to generation/config.yml.";
    }
    return name.startsWith("config.") || keys.contains("gate")
        ? "Move what it says to simulation/config.yml."
        : "Rules belong in simulation/invariants/, settings in simulation/config.yml, and other files outside antigen/.";
  }
}
