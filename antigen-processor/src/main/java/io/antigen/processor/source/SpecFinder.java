package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the OpenAPI document: the one that generation/config.yml names, or else the usual one. */
record SpecFinder(Inputs inputs, Diagnostics diagnostics) {
  static final List<String> KEYS =
      List.of(
          "spec",
          "allow_remote_refs",
          "output_dir",
          "max_retries",
          "model",
          "provider",
          "fault_detection_threshold",
          "threshold_on",
          "requirements",
          "timeouts");

  static boolean isRemote(String location) {
    return location.matches("(?s)([a-zA-Z][\\w+.-]+:|//).*");
  }

  Optional<Path> find(Path project) {
    Optional<Node> named = config().flatMap(config -> named(config, "spec"));
    return named.isPresent() ? find(project, named.get()) : inputs.firstOf(usual());
  }

  /** Where the document is if nothing names it. */
  Stream<Path> usual() {
    return Stream.of("api-specs.yaml", "api-specs.yml", "api-specs.json")
        .map(generation()::resolve);
  }

  /** The file that a value names. That there is none is reported. */
  Optional<Path> find(Path project, Node named) {
    if (isRemote(named.text())) {
      diagnostics.report(named.at(), Message.REMOTE, named.text());
      return Optional.empty();
    }
    Optional<Path> found = lookFor(project, named);
    if (found.isEmpty()) {
      diagnostics.report(named.at(), Message.MISSING_SPEC, named.text());
    }
    return found;
  }

  /** The same, with nothing reported. */
  Optional<Path> lookFor(Path project, Node named) {
    return inputs.firstOf(
        Stream.of(project, inputs.folder(), generation())
            .flatMap(base -> resolve(base, named.text()).stream()));
  }

  /** The value of a key, if it names a document. */
  Optional<Node> named(Node config, String key) {
    return config
        .get(key)
        .filter(spec -> !spec.isNull() && new Expect(diagnostics).text(spec).isPresent());
  }

  private Path generation() {
    return inputs.folder().resolve("generation");
  }

  /** The URLs under which a {@code $ref} may be fetched. */
  List<URI> allowedRemotes() {
    Expect expect = new Expect(diagnostics);
    return config().flatMap(config -> config.member("allow_remote_refs")).stream()
        .flatMap(
            member ->
                Expect.oneOrMany(member.value()).stream()
                    .map(url -> new Node.Member(member.key(), member.at(), url)))
        .flatMap(
            each ->
                expect
                    .value(each, Remotes::parse, "a URL such as https://schemas.example.com/v1/")
                    .stream())
        .toList();
  }

  /** The file that a text names from a folder, if this system allows such a name. */
  static Optional<Path> resolve(Path folder, String name) {
    try {
      return Optional.of(folder.resolve(name).normalize());
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** generation/config.yml, with its unknown keys reported. */
  Optional<Node> config() {
    List<Path> files =
        Stream.of("generation/config.yml", "generation/config.yaml")
            .map(name -> inputs.folder().resolve(name).normalize())
            .filter(inputs::lookFor)
            .toList();
    if (files.size() > 1) {
      diagnostics.report(
          Position.startOf(files.get(1)), Message.SECOND_FILE, files.get(0).getFileName());
    }
    return files.stream().findFirst().map(this::checked);
  }

  private Node checked(Path file) {
    Expect expect = new Expect(diagnostics);
    Node config = inputs.mapping(file);
    expect.onlyKeys(config, KEYS);
    config
        .get("timeouts")
        .ifPresent(
            timeouts -> expect.onlyKeys(timeouts, List.of("build", "test", "antigen", "llm")));
    return config;
  }
}
