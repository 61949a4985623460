package io.antigen.runtime.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.runtime.disk.Disk;
import io.antigen.runtime.verdict.Ledger;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The folder of reports. No test JVM knows that it is a build's last, so each adds its results to
 * those of the build so far, under a lock, and writes the reports anew.
 */
public record ReportFolder(Path folder) {
  static final String HTML = "antigen_report.html";
  static final String JSON = "fault_simulation_report.json";
  static final String MARKDOWN = "antigen_summary.md";

  /** A JVM has such a file from its start until its results are safe, so a killed one leaves it. */
  static final String UNFINISHED = "antigen_unfinished_";

  /** What a JVM makes of the build's results once it has added its own. */
  public interface Judge {
    /** {@code othersUnfinished} tells whether a JVM of the build is still running, or has died. */
    Assessment assess(Ledger all, boolean othersUnfinished) throws IOException;
  }

  public Path html() {
    return folder.resolve(HTML);
  }

  /** Notes that this JVM has started, and removes what an earlier build left. */
  public void begin(String build) throws IOException {
    try (FileChannel channel = openLock()) {
      claim(channel, build);
    }
  }

  /** Adds this JVM's results, and writes the reports. */
  public Assessment publish(String build, Ledger own, Judge judge) throws IOException {
    try (FileChannel channel = openLock()) {
      Path mark = claim(channel, build);
      Path file = folder.resolve(LedgerFile.NAME);
      Ledger all = Files.exists(file) ? LedgerFile.read(file).plus(own) : own;
      Assessment assessment = judge.assess(all, marks().size() > 1);
      removeReports();
      Disk.writeWhole(file, LedgerFile.render(assessment.ledger()));
      write(assessment);
      Files.delete(mark);
      return assessment;
    }
  }

  /** Writes the reports alone. If that fails, none is left. */
  void write(Assessment assessment) throws IOException {
    String json = JsonReport.render(assessment);
    try {
      Disk.writeWhole(html(), HtmlReport.render(assessment, json));
      Disk.writeWhole(folder.resolve(MARKDOWN), MarkdownReport.render(assessment));
      Disk.writeWhole(folder.resolve(JSON), json);
    } catch (IOException e) {
      removeReports();
      throw e;
    }
  }

  void removeReports() throws IOException {
    for (String report : List.of(JSON, HTML, MARKDOWN)) {
      Files.deleteIfExists(folder.resolve(report));
    }
  }

  private FileChannel openLock() throws IOException {
    return FileChannel.open(
        Files.createDirectories(folder.resolve(".build")).resolve("lock"),
        StandardOpenOption.CREATE,
        StandardOpenOption.WRITE);
  }

  /** Takes the lock, makes the folder this build's, and gives this JVM's mark. */
  private Path claim(FileChannel channel, String build) throws IOException {
    FileLock unused = channel.lock();
    Path owner = folder.resolve(".build/id");
    if (!Files.exists(owner) || !Arrays.equals(Files.readAllBytes(owner), build.getBytes(UTF_8))) {
      Files.deleteIfExists(folder.resolve(LedgerFile.NAME));
      removeReports();
      for (Path mark : marks()) {
        Files.delete(mark);
      }
      Disk.writeWhole(owner, build);
    }
    return Files.write(folder.resolve(UNFINISHED + ProcessHandle.current().pid()), new byte[0]);
  }

  private List<Path> marks() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.getFileName().toString().startsWith(UNFINISHED)).toList();
    }
  }
}
