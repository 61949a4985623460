package io.antigen.runtime.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.antigen.runtime.disk.Disk;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Score;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The folder of reports. No test JVM knows that it is a build's last, so each adds its findings to
 * those of the build so far, under a lock, and writes the reports anew.
 */
public record ReportFolder(Path folder) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /**
   * The state of the reports after one JVM has added to them.
   *
   * @param own the findings of that JVM
   * @param jvms how many have contributed
   */
  public record Merged(Score score, Findings own, int jvms, Path html) {}

  /** What is kept between the JVMs of one build. */
  record Ledger(String build, int jvms, Findings findings) {}

  /** Adds one JVM's findings. {@code redact} takes credentials out of the rules' own text. */
  public Merged publish(
      String build, Findings own, Function<Findings, Score> scoring, UnaryOperator<String> redact)
      throws IOException {
    Path ledgerFile = folder.resolve(".build/findings.json");
    Files.createDirectories(ledgerFile.getParent());
    try (FileChannel channel =
        FileChannel.open(
            ledgerFile.resolveSibling("lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE)) {
      FileLock unused = channel.lock();
      Ledger before = read(ledgerFile, build);
      Ledger ledger = new Ledger(build, before.jvms() + 1, before.findings().plus(own));
      Disk.writeWhole(ledgerFile, JSON.writeValueAsString(ledger));
      Score score = scoring.apply(ledger.findings());
      Path html = folder.resolve("antigen_report.html");
      Disk.writeWhole(
          folder.resolve("fault_simulation_report.json"), new JsonReport(score, redact).render());
      Disk.writeWhole(html, new HtmlReport(score, redact).render());
      return new Merged(score, own, ledger.jvms(), html);
    }
  }

  /** Another build's ledger is not read at all: another version of Antigen may have written it. */
  private static Ledger read(Path file, String build) throws IOException {
    String opening = "{\"build\":" + JSON.writeValueAsString(build) + ",";
    String text = Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    return text.startsWith(opening)
        ? JSON.readValue(text, Ledger.class)
        : new Ledger(build, 0, Findings.NONE);
  }
}
