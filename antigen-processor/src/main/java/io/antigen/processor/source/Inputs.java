package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import io.antigen.runtime.catalogue.Stamp;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads the user's files, and remembers which ones the output depends on. */
public final class Inputs {
  private static final int MOST_MEGABYTES = 24;

  private final Path folder;
  private final Diagnostics diagnostics;
  private final String hashAtStart;
  private final Map<Path, Long> modified = new LinkedHashMap<>();

  /** Starts on an {@code antigen} folder, which need not exist. */
  public Inputs(Path folder, Diagnostics diagnostics) throws IOException {
    this.folder = folder;
    this.diagnostics = diagnostics;
    hashAtStart = Stamp.hash(folder, List.of());
  }

  Path folder() {
    return folder;
  }

  /** Whether a file exists. From now on it is an input, even if it does not. */
  boolean lookFor(Path file) {
    modified.putIfAbsent(file, file.toFile().lastModified());
    return Files.isRegularFile(file);
  }

  /** The first of these files that exists. All of them become inputs. */
  Optional<Path> firstOf(Stream<Path> candidates) {
    List<Path> found = candidates.map(Path::normalize).filter(this::lookFor).toList();
    return found.stream().findFirst();
  }

  /** The inputs that {@link Stamp#hash} does not find by itself. */
  public List<Path> others() {
    return List.copyOf(modified.keySet());
  }

  /** The hash of what was read, or one that nothing matches if a file has changed meanwhile. */
  public String hash() throws IOException {
    String hash = Stamp.hash(folder, others());
    boolean untouched =
        hashAtStart.equals(Stamp.hash(folder, List.of()))
            && modified.entrySet().stream()
                .allMatch(input -> input.getKey().toFile().lastModified() == input.getValue());
    return untouched ? hash : "edited-while-compiling";
  }

  /** A file's text, which is empty if it cannot be read. */
  String text(Path file) {
    try {
      return text(file, Files.newInputStream(file), diagnostics);
    } catch (IOException e) {
      diagnostics.report(Position.startOf(file), Message.UNREADABLE, e);
      return "";
    }
  }

  /** Reads and closes a file's stream. */
  static String text(Path file, InputStream stream, Diagnostics diagnostics) throws IOException {
    try (stream) {
      byte[] bytes = stream.readNBytes((MOST_MEGABYTES << 20) + 1);
      if (bytes.length > MOST_MEGABYTES << 20) {
        diagnostics.report(Position.startOf(file), Message.TOO_LARGE, MOST_MEGABYTES);
        return "";
      }
      StringWriter text = new StringWriter();
      new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
      return text.toString();
    } catch (CharacterCodingException e) {
      diagnostics.report(Position.startOf(file), Message.NOT_UTF8);
      return "";
    }
  }

  List<Node> documents(Path file) {
    return NodeReader.read(file, text(file), diagnostics);
  }

  /** The top-level keys of all of a file's documents, as one mapping. */
  Node mapping(Path file) {
    Expect expect = new Expect(diagnostics);
    return new Node.Mapping(
        Position.startOf(file),
        expect.distinct(
            documents(file).stream()
                .flatMap(document -> expect.members(document).stream())
                .toList()));
  }
}
