package io.antigen.runtime.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DiskTest {
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFileKeepsItsPermissions(@TempDir Path folder) throws IOException {
    var ownersAlone = PosixFilePermissions.fromString("r--------");
    Path file =
        Files.setPosixFilePermissions(
            Files.writeString(folder.resolve("pom.xml"), "a longer text"), ownersAlone);

    Disk.writeWhole(file, "new");

    assertThat(file).hasContent("new");
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(ownersAlone);
  }
}
