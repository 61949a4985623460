package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An OpenAPI document. Swagger 2 is given in the terms of OpenAPI 3.
 *
 * @param servers the document's URLs, with each variable at its default and no trailing slash; they
 *     may be relative
 * @param invariants those of the document, then those of its paths
 */
public record Spec(
    List<String> servers, List<Endpoint> endpoints, List<Contract> invariants, Document document) {

  /** One formula of {@code x-requires}, {@code x-ensures} or {@code x-invariants}, unparsed. */
  public record Contract(String text, Position at) {}

  /** Says why a file is no usable spec, with a line for each mistake. */
  public static final class UnreadableException extends Exception {
    private static final long serialVersionUID = 1L;

    UnreadableException(String message) {
      super(message);
    }
  }

  /** Reads a file and the local files that it refers to. Nothing is fetched. */
  public static Spec load(Path file) throws UnreadableException {
    return load(file, new Diagnostics());
  }

  /** The same, leaving warnings, such as a {@code $ref} that leads nowhere, in the diagnostics. */
  public static Spec load(Path path, Diagnostics diagnostics) throws UnreadableException {
    Path file = path.toAbsolutePath().normalize();
    if (!Files.isRegularFile(file)) {
      throw new UnreadableException("There is no file " + file + ". Correct the spec's path.");
    }
    Optional<Spec> spec;
    try {
      spec = SpecReader.read(file, new Inputs(file, diagnostics), diagnostics);
    } catch (IOException e) {
      throw new UnreadableException(file + " cannot be read (" + e + ").");
    }
    if (diagnostics.hasErrors()) {
      throw new UnreadableException(String.join("\n", diagnostics.lines()));
    }
    return spec.orElseThrow(
        () -> new UnreadableException(file + " is empty. Name an OpenAPI document."));
  }
}
