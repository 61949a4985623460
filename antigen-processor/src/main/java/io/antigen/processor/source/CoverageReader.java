package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Position;
import io.antigen.runtime.config.CoverageSettings;
import io.antigen.runtime.config.CoverageSettings.Documented;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads coverage_config.yml. */
record CoverageReader(Inputs inputs, Path project, Diagnostics diagnostics) {
  private static final List<String> KEYS =
      List.of(
          "enabled",
          "urls",
          "exclude_endpoints",
          "include_request_body",
          "include_response_body",
          "aggregate_by_pattern",
          "gap_analysis");

  /** {@code usualSpec} is compared with the calls, unless the file names another. */
  CoverageSettings read(Optional<Path> file, Optional<Spec> usualSpec) {
    Node nothing = new Node.Mapping(Position.startOf(project), Map.of());
    Expect expect = new Expect(diagnostics);
    Node root = file.map(inputs::mapping).orElse(nothing);
    expect.onlyKeys(root, List.of("coverage"));
    Node coverage = root.get("coverage").orElse(nothing);
    expect.onlyKeys(coverage, KEYS);
    Node analysis = coverage.get("gap_analysis").orElse(nothing);
    expect.onlyKeys(analysis, List.of("enabled", "openapi_spec_path"));
    // A document that is named is no stray, even while coverage is off.
    analysis
        .get("openapi_spec_path")
        .ifPresent(named -> new SpecFinder(inputs, diagnostics).lookFor(project, named));
    boolean enabled = flag(coverage, "enabled", true);
    Optional<Spec> spec =
        flag(analysis, "enabled", true) && enabled ? spec(analysis, usualSpec) : Optional.empty();
    return new CoverageSettings(
        enabled,
        expect.texts(coverage, "urls"),
        expect.texts(coverage, "exclude_endpoints"),
        flag(coverage, "include_request_body", false),
        flag(coverage, "include_response_body", false),
        flag(coverage, "aggregate_by_pattern", true),
        spec.map(Spec::endpoints).orElse(List.of()).stream()
            .map(CoverageReader::documented)
            .toList());
  }

  private boolean flag(Node parent, String key, boolean fallback) {
    return parent.member(key).flatMap(new Expect(diagnostics)::flag).orElse(fallback);
  }

  private Optional<Spec> spec(Node analysis, Optional<Spec> usual) {
    SpecFinder finder = new SpecFinder(inputs, diagnostics);
    return finder
        .named(analysis, "openapi_spec_path")
        .flatMap(named -> finder.find(project, named))
        .flatMap(file -> SpecReader.read(file, inputs, diagnostics))
        .or(() -> usual);
  }

  private static Documented documented(Endpoint endpoint) {
    return new Documented(
        endpoint.method(),
        endpoint.operation().paths().stream().map(Object::toString).toList(),
        endpoint.responses().stream().map(Endpoint.Response::code).toList());
  }
}
