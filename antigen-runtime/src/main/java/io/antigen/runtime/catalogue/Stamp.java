package io.antigen.runtime.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.runtime.rule.Negation;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a catalogue was compiled from, and by what. It is a resource beside the catalogue's class,
 * so that a stale class can be replaced before it is loaded.
 *
 * @param folder the user's {@code antigen} folder, which need not exist
 * @param otherInputs files that were read, or looked for, besides those that {@link #hash} finds
 * @param sourceOutput where the generated sources went
 */
public record Stamp(
    Path folder, List<Path> otherInputs, String hash, Path sourceOutput, List<Path> processorPath) {
  /** The stamp's place in the class output. */
  public static final String RESOURCE = "antigen/generated/catalogue.txt";

  /** The processor's class. */
  public static final String PROCESSOR = "io.antigen.processor.AntigenProcessor";

  /** The processor's option that names the {@code antigen} folder. */
  public static final String FOLDER_OPTION = "antigen.dir";

  /** The name of a YAML or JSON file that is not hidden. */
  public static final Pattern DOCUMENT = Pattern.compile("(?i)[^.].*\\.(ya?ml|json)");

  /** The file of defaults for system properties. */
  public static final String PROPERTIES = "antigen.properties";

  /** The file of accepted gaps. */
  public static final String BASELINE = "baseline.txt";

  /** The files that belong in the {@code antigen} folder itself, and in none below it. */
  public static final Set<String> TOP_LEVEL = Set.of(PROPERTIES, BASELINE);

  /**
   * The YAML and JSON files in an {@code antigen} folder that Antigen did not write, and the
   * top-level files that are further down, in order.
   */
  public static List<Path> documents(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    // The mappings are in the folder where that is the copy among the classes.
    List<Path> written =
        List.of(folder.resolve("recordings"), folder.resolveSibling(Negation.MAPPINGS));
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(Files::isRegularFile)
          .filter(
              file ->
                  TOP_LEVEL.contains(file.getFileName().toString())
                      ? !folder.equals(file.getParent())
                      : DOCUMENT.matcher(file.getFileName().toString()).matches())
          .filter(file -> written.stream().noneMatch(file::startsWith))
          .sorted()
          .toList();
    }
  }

  /**
   * Hashes antigen.properties, the other inputs, and the documents, as one that is not read gets a
   * warning.
   */
  public static String hash(Path folder, List<Path> otherInputs) throws IOException {
    Set<Path> files = new TreeSet<>(List.of(folder.resolve(PROPERTIES)));
    otherInputs.forEach(input -> files.add(input.normalize()));
    files.addAll(documents(folder));
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      for (Path file : files) {
        if (Files.isRegularFile(file)) {
          digest.update((folder.relativize(file) + "\0" + Files.size(file) + "\0").getBytes(UTF_8));
          try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
          }
        }
      }
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256", e);
    }
  }

  /** Whether the inputs are still as they were. */
  boolean isCurrent() throws IOException {
    return hash.equals(hash(folder, otherInputs));
  }

  /** The stamp as text, relative to the class output so that a project can be moved or copied. */
  public String write(Path classOutput) {
    return Stream.of(
            Stream.of(
                "hash " + hash,
                "folder " + classOutput.relativize(folder),
                "sources " + classOutput.relativize(sourceOutput)),
            otherInputs.stream().map(input -> "input " + classOutput.relativize(input)),
            processorPath.stream().map(entry -> "processor " + entry))
        .flatMap(lines -> lines)
        .collect(Collectors.joining("\n", "", "\n"));
  }

  /** Reads the stamp in a class output folder. */
  public static Stamp read(Path classOutput) throws IOException {
    List<String> lines = Files.readAllLines(classOutput.resolve(RESOURCE));
    Function<String, List<Path>> paths =
        key -> values(lines, key).map(path -> classOutput.resolve(path).normalize()).toList();
    return new Stamp(
        paths.apply("folder").get(0),
        paths.apply("input"),
        values(lines, "hash").findFirst().orElse(""),
        paths.apply("sources").get(0),
        paths.apply("processor"));
  }

  private static Stream<String> values(List<String> lines, String key) {
    return lines.stream()
        .filter(line -> line.startsWith(key + " "))
        .map(line -> line.substring(key.length() + 1));
  }
}
