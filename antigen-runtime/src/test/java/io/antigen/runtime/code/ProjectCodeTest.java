package io.antigen.runtime.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectCodeTest {
  @Test
  void aClassFileCountsOnlyWhereALoaderWouldFindIt(@TempDir Path folder) throws IOException {
    String name = ProjectCodeTest.class.getName();
    Path file = folder.resolve("old build").resolve(name.replace('.', '/') + ".class");
    Files.createDirectories(file.getParent());
    try (InputStream bytes = ProjectCodeTest.class.getResourceAsStream("ProjectCodeTest.class")) {
      Files.copy(bytes, file);
    }

    assertThat(ProjectCode.read(List.of(folder)).orElseThrow().has(name)).isFalse();
    assertThat(ProjectCode.read(List.of(folder.resolve("old build"))).orElseThrow().has(name))
        .isTrue();
  }
}
