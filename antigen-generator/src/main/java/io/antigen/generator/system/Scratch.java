package io.antigen.generator.system;

import io.antigen.runtime.disk.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder outside the project. */
public final class Scratch implements AutoCloseable {
  private final Path root = Files.createTempDirectory("antigen").toRealPath();
  private final OnExit removal = new OnExit(this::remove);

  public Scratch() throws IOException {}

  /** A new, empty folder within it. */
  public Path folder(String purpose) throws IOException {
    return Files.createTempDirectory(root, purpose);
  }

  private void remove() {
    try {
      Disk.deleteTree(root);
    } catch (IOException e) {
      System.err.println("antigen: could not remove " + root + ": " + e);
    }
  }

  @Override
  public void close() {
    removal.close();
  }
}
