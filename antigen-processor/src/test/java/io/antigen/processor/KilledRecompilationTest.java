package io.antigen.processor;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.catalogue.Stamp;
import io.antigen.runtime.disk.Disk;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledRecompilationTest {
  @TempDir Path root;

  /** Loads the rules as a test JVM does, with the project's classes on its classpath. */
  private static void startARun(UserProject project) throws Exception {
    List<URL> path = new ArrayList<>(List.of(project.classes().toUri().toURL()));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      path.add(Path.of(entry).toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      loader.loadClass(Generated.class.getName()).getMethod("load").invoke(null);
    }
  }

  @Test
  void theNextRunDoesItOverAndClearsWhatWasLeft() throws Exception {
    UserProject project = new UserProject(root).withRules("{name: a, field: id, greater_than: 0}");
    assertThat(project.compile()).isEmpty();
    Path stamp = project.classes().resolve(Stamp.RESOURCE);
    Files.writeString(stamp, Files.readString(stamp).replaceFirst("hash .*", "hash incomplete"));
    Disk.deleteTree(project.classes().resolve("io/antigen/generated"));
    Path left = project.classes().resolveSibling("antigen-classes");
    Files.createFile(
        Files.createDirectories(left.resolve("io/antigen/generated")).resolve("Half.class"));

    startARun(project);

    assertThat(project.load().negations()).map(each -> each.rule().name()).containsExactly("a");
    assertThat(left).doesNotExist();
    assertThat(project.classes().resolve("io/antigen/generated/Half.class")).doesNotExist();
  }
}
