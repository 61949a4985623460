package io.antigen.runtime.reuse;

import io.antigen.runtime.code.Loners;
import io.antigen.runtime.code.ProjectCode;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** All that a test's verdicts depend on besides its recording and its rules. */
public final class Surroundings {
  private static final int MOST_FILES = 50_000;
  private static final long MOST_BYTES = 2L << 30;

  /** Each rule counts for its own verdicts alone. */
  private static final Pattern ANTIGENS_OWN =
      Pattern.compile("(.*/)?antigen/(simulation|generated|recordings|baseline[^/]*)");

  private static final Pattern HIDDEN = Pattern.compile("(?!src/)(.*/)?(node_modules|\\.[^/]+)");
  private static final Pattern OUTPUT =
      Pattern.compile("(.*/)?(target|build|out|logs?|allure-(results|report))");
  private static final Pattern NO_INPUT_FILE = Pattern.compile(".*\\.(java|kt|groovy|md|log|iml)");

  private final ProjectCode code;
  private final Loners loners;
  private final Set<Path> outputs;
  private final Map<String, Digest> ofLoners = new HashMap<>();

  private final Digest common = new Digest();

  private int files;
  private long bytes;

  private Surroundings(ProjectCode code, Set<Path> outputs) {
    this.code = code;
    this.outputs = outputs;
    loners = new Loners(code);
  }

  /**
   * Takes them in. There is nothing if a file cannot be read, or if there are too many.
   *
   * @param outputs folders that Antigen writes to
   */
  public static Optional<Surroundings> of(Jvm jvm, ProjectCode code, Set<Path> outputs) {
    Surroundings all = new Surroundings(code, outputs);
    try {
      all.take(jvm);
      return Optional.of(all);
    } catch (IOException inDoubt) {
      return Optional.empty();
    }
  }

  private void take(Jvm jvm) throws IOException {
    jvm.addTo(common, String.join("\n", loners.constants()));
    for (Path entry : jvm.classpath()) {
      add(entry, false);
    }
    add(jvm.folder(), true);
    // A path may be put together from pieces, so a folder outside the project counts whole.
    Stream<File> named =
        loners.constants().stream()
            .filter(text -> text.length() < 260 && (text.contains(".") || text.startsWith("/")))
            .map(
                text -> text.contains("\u0001") ? text.replaceFirst("(?s)[^/]*\u0001.*", "") : text)
            .filter(text -> inProject(jvm, text).isFile() || text.matches("(\\.\\./)+[^./].*"))
            .map(text -> inProject(jvm, text));
    Stream<File> given =
        jvm.givenValues(loners.constants())
            .filter(text -> text.matches(".*\\w.*"))
            .map(text -> inProject(jvm, text));
    for (File file :
        Stream.concat(named, given).filter(File::exists).distinct().sorted().toList()) {
      if (!jvm.folder().startsWith(file.toPath().normalize())) {
        add(file.toPath(), true);
      }
    }
  }

  private static File inProject(Jvm jvm, String path) {
    return new File(path).isAbsolute() ? new File(path) : new File(jvm.folder().toFile(), path);
  }

  /**
   * Adds a file, or all in a folder. Among {@code sources}, what is compiled or written is left
   * out.
   */
  private void add(Path root, boolean sources) throws IOException {
    Map<String, Path> found = new TreeMap<>();
    if (Files.exists(root)) {
      Files.walkFileTree(
          root,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          Integer.MAX_VALUE,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              String name = name(folder);
              return ANTIGENS_OWN.matcher(name).matches()
                      || outputs.contains(folder)
                      || (sources && holdsNoInput(folder, name))
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
                throws IOException {
              String name = name(file);
              if (attributes.isRegularFile()
                  && !ANTIGENS_OWN.matcher(name).matches()
                  && !(sources && NO_INPUT_FILE.matcher(name).matches())) {
                bytes += attributes.size();
                if (++files > MOST_FILES || bytes > MOST_BYTES) {
                  throw new IOException("Too much to read before each run");
                }
                found.put(name, file);
              }
              return FileVisitResult.CONTINUE;
            }

            private String name(Path path) {
              return root.relativize(path).toString().replace(File.separatorChar, '/');
            }
          });
    }
    for (Map.Entry<String, Path> file : found.entrySet()) {
      Optional<String> loner =
          Optional.of(file.getKey())
              .filter(name -> !sources && name.endsWith(".class"))
              .flatMap(name -> loners.of(name.substring(0, name.lastIndexOf('.'))));
      loner
          .map(name -> ofLoners.computeIfAbsent(name, key -> new Digest()))
          .orElse(common)
          .add(file.getKey(), Files.size(file.getValue()), checksum(file.getValue()));
    }
  }

  private static boolean holdsNoInput(Path folder, String name) {
    return HIDDEN.matcher(name).matches()
        || (OUTPUT.matcher(name).matches()
            && (!name.contains("/")
                || Stream.of("pom.xml", "build.gradle", "build.gradle.kts")
                    .map(folder::resolveSibling)
                    .anyMatch(Files::exists)));
  }

  private static long checksum(Path file) throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
      in.transferTo(OutputStream.nullOutputStream());
      return in.getChecksum().getValue();
    }
  }

  /**
   * Those of one test class, if its code is among them.
   *
   * @param ran the classes of this run, in their order
   */
  Optional<String> of(String className, List<String> ran) {
    return Optional.of(className)
        .filter(code::has)
        .map(
            name ->
                new Digest()
                    .add(
                        common.text(),
                        loners.of(name).map(ofLoners::get).map(Digest::text).orElse(""),
                        ran.stream().map(loners::trace).distinct().toList())
                    .text());
  }
}
