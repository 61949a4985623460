package io.antigen.runtime.session;

import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.report.ConsoleReport;
import io.antigen.runtime.report.ReportFolder;
import io.antigen.runtime.report.Words;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.session.Session.Graded;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Score;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Scores the findings of one recording, and writes the reports. */
record Reporting(Generated generated, Recording recording, Secrets secrets) {
  /** Reports on the user's own suite, to the usual folder and the console. */
  Score print(Findings findings) {
    Catalogue catalogue = generated.catalogue();
    Path folder =
        catalogue
            .config()
            .property(Config.REPORT_DIR)
            .map(Path::of)
            .orElseGet(() -> generated.buildFolder().resolve("antigen"));
    Graded graded =
        write(findings, folder.toAbsolutePath(), catalogue.negations(), Score.Suite.WRITTEN);
    System.out.print(graded.text());
    System.out.flush();
    return graded.score();
  }

  /** Reports on a generated suite. A rule that is meant for other tests is not held against it. */
  Graded ofGenerated(Findings findings, Path folder) {
    List<Negation> all = generated.catalogue().negations();
    List<Negation> inScope = all.stream().filter(this::isAboutAnyTest).toList();
    Findings classified =
        findings.plus(Classifier.unreached(generated.catalogue(), findings.bases().keySet()));
    Graded graded = write(classified, folder, inScope, Score.Suite.GENERATED);
    if (inScope.size() == all.size()) {
      return graded;
    }
    String leftOut = Words.count(all.size() - inScope.size(), "rule");
    return new Graded(
        graded.score(), graded.text() + "Left out, as meant for other tests: " + leftOut + ".\n");
  }

  private boolean isAboutAnyTest(Negation negation) {
    return recording.nodes().stream()
        .anyMatch(node -> negation.rule().scope().includes(node.name()));
  }

  private Graded write(Findings findings, Path folder, List<Negation> rules, Score.Suite suite) {
    Quantifier usual = generated.catalogue().config().defaults().get(Setting.DEFAULT_QUANTIFIER);
    try {
      ReportFolder.Merged merged =
          new ReportFolder(folder)
              .publish(
                  BuildId.current(),
                  findings,
                  all -> Score.of(rules, usual, all).as(suite),
                  secrets::redact);
      return new Graded(
          merged.score(),
          new ConsoleReport(merged, recording.exchanges().size(), secrets::redact).render());
    } catch (IOException e) {
      throw new SetUpException("Antigen cannot write its reports to " + folder + ": " + e);
    }
  }
}
