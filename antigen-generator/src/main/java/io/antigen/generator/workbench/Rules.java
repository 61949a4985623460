package io.antigen.generator.workbench;

import io.antigen.generator.author.Source;
import io.antigen.generator.system.Scratch;
import io.antigen.processor.AntigenProcessor;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.catalogue.Stamp;
import io.antigen.runtime.disk.Disk;
import io.antigen.runtime.json.Json;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles a project's rules with the real processor, whether or not the project was built. */
public final class Rules {
  private Rules() {}

  /**
   * The folder of the compiled rules. The processor is given a copy of the settings and rules,
   * beside a config that names the spec, which a flag may have chosen.
   */
  public static Path compile(Path antigenFolder, Path spec, Scratch scratch) throws IOException {
    Path copy = scratch.folder("antigen");
    for (String part : List.of("simulation", Stamp.PROPERTIES)) {
      copyFiles(antigenFolder.resolve(part), copy.resolve(part));
    }
    // Coverage has no bearing on a grade, and a path in its settings leads nowhere from the copy.
    for (String ending : List.of("yml", "yaml")) {
      Files.deleteIfExists(copy.resolve("simulation/coverage_config." + ending));
    }
    Disk.writeWhole(
        copy.resolve("generation/config.yml"),
        "spec: " + Json.string(spec.toAbsolutePath().toString()));
    Path output = scratch.folder("rules");
    try (Javac javac = new Javac(List.of(Loaders.locationOf(Catalogue.class)))) {
      // Without a source file, javac runs no processor.
      Javac.Task task =
          javac.task(
              List.of(new Source("Empty", "")), output, "-A" + Stamp.FOLDER_OPTION + "=" + copy);
      task.javac().setProcessors(List.of(new AntigenProcessor()));
      if (!task.javac().call()) {
        throw new SetUpException(
            task.errors().stream()
                .map(
                    error ->
                        error
                            .getMessage(Locale.ROOT)
                            .replace(copy.toString(), antigenFolder.toString()))
                .collect(Collectors.joining("\n", "The rules do not compile:\n", "")));
      }
    }
    return output;
  }

  private static void copyFiles(Path from, Path to) throws IOException {
    if (Files.exists(from)) {
      try (Stream<Path> found = Files.walk(from, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : found.filter(Files::isRegularFile).toList()) {
          Path target = to.resolve(from.relativize(file));
          Files.createDirectories(target.getParent());
          Files.copy(file, target);
        }
      }
    }
  }
}
