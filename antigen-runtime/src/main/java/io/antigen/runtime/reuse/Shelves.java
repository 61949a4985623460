package io.antigen.runtime.reuse;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.antigen.runtime.disk.Disk;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The cache's folder, with one file for each test class. Losing one only costs time. */
final class Shelves {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** A class's units by their keys. */
  record Shelf(Map<String, Entry> units) {}

  /**
   * @param involved the ids of the nodes whose exchanges {@code gist} stands for
   */
  record Entry(List<String> involved, String gist, Map<String, Kept> faults) {}

  record Kept(List<Row> rows, boolean confirmed) {}

  /** {@code attempt} counts among the fault's attempts, and {@code test} among the unit's tests. */
  record Row(int attempt, int test, Verdict verdict) {}

  private record Open(String surroundings, String text, Shelf shelf) {}

  private final Path folder;
  private final boolean isFresh;
  private final Map<Path, Open> open = new HashMap<>();

  Shelves(Path folder, boolean isFresh) {
    this.folder = folder;
    this.isFresh = isFresh;
  }

  /** A class's entries, which may be changed. None that were made in other surroundings. */
  Map<String, Entry> of(Node type, String surroundings) {
    return open.computeIfAbsent(
            folder.resolve(new Digest().add(type.id()).text()), file -> read(file, surroundings))
        .shelf()
        .units();
  }

  /** A file's first line. Antigen's own jar is among the surroundings, so it needs no version. */
  private static String seal(String surroundings, String json) {
    return new Digest().add(surroundings, json).text() + "\n";
  }

  private Open read(Path file, String surroundings) {
    try {
      String text = isFresh ? "" : Files.readString(file);
      String json = text.substring(text.indexOf('\n') + 1);
      if (text.startsWith(seal(surroundings, json))) {
        return new Open(surroundings, json, JSON.readValue(json, Shelf.class));
      }
    } catch (IOException missingOrDamaged) {
      // Its tests are replayed, and it is written anew.
    }
    return new Open(surroundings, "", new Shelf(new TreeMap<>()));
  }

  void save() throws IOException {
    for (Map.Entry<Path, Open> file : open.entrySet()) {
      String json = JSON.writeValueAsString(file.getValue().shelf());
      if (!json.equals(file.getValue().text())) {
        Disk.writeWhole(file.getKey(), seal(file.getValue().surroundings(), json) + json);
      }
    }
  }
}
