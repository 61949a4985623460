package io.antigen.runtime.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Comparator;
import java.util.stream.Stream;

/** The file operations that the JDK has no single call for. */
public final class Disk {
  private Disk() {}

  /** Replaces a file in one step: a reader sees the old text or the new, never a part. */
  public static void writeWhole(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Path draft = file.resolveSibling(file.getFileName() + ".tmp");
    try {
      Files.write(draft, text.getBytes(UTF_8));
      PosixFileAttributeView mode = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
      if (mode != null && Files.exists(file)) {
        mode.setPermissions(Files.getPosixFilePermissions(file));
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Deletes a folder with all that is in it, if it exists. */
  public static void deleteTree(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
