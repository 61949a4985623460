package io.antigen.processor;

import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.catalogue.Stamp;
import io.antigen.runtime.disk.Disk;
import io.antigen.runtime.rule.Negation;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/** The folders that the compiler writes to. */
record Outputs(Path classes, Path sources) {
  /** Where Maven, Gradle, IntelliJ and Eclipse put the classes that are not tests. */
  private static final List<String> MAIN =
      List.of(
          "target/classes",
          "classes/java/main",
          "classes/groovy/main",
          "out/production",
          "bin/main");

  /** The folders, unless the compiler keeps its output in memory. */
  static Optional<Outputs> of(Filer filer) throws IOException {
    // A resource that is never opened is never made. The names differ as the folders may not.
    URI classes =
        filer.createResource(StandardLocation.CLASS_OUTPUT, "", "antigen-classes").toUri();
    URI sources =
        filer.createResource(StandardLocation.SOURCE_OUTPUT, "", "antigen-sources").toUri();
    return "file".equals(classes.getScheme()) && "file".equals(sources.getScheme())
        ? Optional.of(new Outputs(folderOf(classes), folderOf(sources)))
        : Optional.empty();
  }

  private static Path folderOf(URI file) {
    return Path.of(file).resolveSibling("").normalize();
  }

  boolean isMainCompile() {
    // IntelliJ adds the module's name.
    return MAIN.stream().anyMatch(classes::endsWith)
        || classes.resolveSibling("").endsWith("out/production");
  }

  /**
   * Deletes what an earlier compile generated, the stamp first so that it never vouches for less.
   */
  void clear() throws IOException {
    String generated = Catalogue.PACKAGE.replace('.', '/');
    Disk.deleteTree(classes.resolve(Stamp.RESOURCE));
    Disk.deleteTree(classes.resolve(Negation.MAPPINGS));
    Disk.deleteTree(classes.resolve(generated));
    Disk.deleteTree(sources.resolve(generated));
  }
}
