package io.antigen.processor.diagnostic;

import java.nio.file.Path;
import java.util.Comparator;

/** A place in a file. Lines and columns count from 1. */
public record Position(Path file, int line, int column) {
  static final Comparator<Position> IN_READING_ORDER =
      Comparator.comparing(Position::file)
          .thenComparingInt(Position::line)
          .thenComparingInt(Position::column);

  public static Position startOf(Path file) {
    return new Position(file, 1, 1);
  }

  /** The file's name and the line, such as {@code orders.yml:7}. */
  public String brief() {
    return file.getFileName() + ":" + line;
  }

  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}
