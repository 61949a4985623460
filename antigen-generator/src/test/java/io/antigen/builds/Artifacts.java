package io.antigen.builds;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** This checkout's jars, in a repository of their own and under a version that no other has. */
final class Artifacts {
  static final String VERSION = "0-under-test";
  static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
  static final Path REPOSITORY =
      install(Path.of("target", System.getProperty("own.repository")).toAbsolutePath());

  private Artifacts() {}

  private static Path install(Path repository) {
    String built = System.getProperty("antigen.version");
    try {
      for (String artifact :
          List.of("antigen-parent", "antigen-runtime", "antigen-processor", "antigen-generator")) {
        Path module = artifact.equals("antigen-parent") ? CHECKOUT : CHECKOUT.resolve(artifact);
        Path folder =
            Files.createDirectories(repository.resolve("io/antigen/" + artifact + "/" + VERSION));
        String name = artifact + "-" + VERSION;
        Files.writeString(
            folder.resolve(name + ".pom"),
            Files.readString(module.resolve("pom.xml")).replace(built, VERSION));
        if (!module.equals(CHECKOUT)) {
          Files.copy(
              module.resolve("target/" + artifact + "-" + built + ".jar"),
              folder.resolve(name + ".jar"),
              StandardCopyOption.REPLACE_EXISTING);
        }
      }
      return repository;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
