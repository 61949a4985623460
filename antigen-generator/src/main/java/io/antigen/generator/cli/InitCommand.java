package io.antigen.generator.cli;

import io.antigen.generator.setup.Setup;
import io.antigen.runtime.catalogue.SetUpException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code antigen init}. */
@Command(
    name = "init",
    sortOptions = false,
    description = "Adds Antigen to a Maven or Gradle project. It overwrites nothing.",
    footer = "%nExample:%n  antigen init --project shop --spec shop/openapi.yaml")
final class InitCommand implements Subcommand {
  @Option(names = "--project", paramLabel = "DIR", description = "Default: the current folder.")
  Path project = Path.of("");

  @Option(
      names = "--spec",
      paramLabel = "FILE",
      description = "The OpenAPI document, if there is one.")
  @Nullable Path spec;

  @Option(names = "--print", description = "Prints the build's entries, and changes nothing.")
  boolean print;

  @Override
  public boolean run(PrintWriter out) throws IOException {
    Path root = project.toAbsolutePath().normalize();
    Setup setup = new Setup(root, Version.number(), out::println);
    if (print) {
      setup.print();
      return true;
    }
    Optional<Path> document =
        Optional.ofNullable(spec)
            .map(
                named ->
                    (Files.exists(named) ? named : root.resolve(named))
                        .toAbsolutePath()
                        .normalize());
    if (document.isPresent() && !Files.isRegularFile(document.get())) {
      throw new SetUpException("There is no file " + document.get() + ". Correct --spec.");
    }
    return setup.add(document);
  }
}
