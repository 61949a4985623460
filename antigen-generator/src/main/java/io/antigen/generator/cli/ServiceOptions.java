package io.antigen.generator.cli;

import io.antigen.generator.service.Service;
import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.source.Generation;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.catalogue.SetUpException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name an API and its spec, as a picocli {@code @Mixin}. */
final class ServiceOptions {
  @Option(
      names = "--spec",
      paramLabel = "FILE",
      description = "The OpenAPI document. Default: the project's.")
  @Nullable Path spec;

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description =
          "Where the API runs. It is sent real writes. Default: the spec's server, if that is on"
              + " this machine.")
  @Nullable String baseUrl;

  @Option(
      names = "--header",
      paramLabel = "'Name: value'",
      description = "Sent with each request. Its value is never shown or saved.")
  List<String> headers = new ArrayList<>();

  Optional<Path> spec() {
    return Optional.ofNullable(spec);
  }

  /** The document that the settings in an {@code antigen} folder lead to. */
  static Path specOf(Generation settings, Path folder) {
    return settings
        .spec()
        .orElseThrow(
            () ->
                new SetUpException(
                    "There is no spec. Name it with --spec, or save it as "
                        + folder.resolve("generation/api-specs.yaml")
                        + "."));
  }

  static Spec load(Path file, Diagnostics diagnostics) {
    try {
      return Spec.load(file, diagnostics);
    } catch (Spec.UnreadableException e) {
      throw new SetUpException(String.valueOf(e.getMessage()));
    }
  }

  /** The API to call, given the URLs of the spec's servers. */
  Service service(List<String> servers) {
    return Service.of(baseUrl, servers, headers);
  }
}
