package io.antigen.runtime.session;

import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Shard;
import io.antigen.runtime.report.ReportFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Where a run's reports go, and which build they count for. */
final class Destination {
  private Destination() {}

  /**
   * Loads the rules as a run starts. An earlier build's reports go at once, so that they cannot
   * pass for those of a run that is killed.
   */
  static Generated start() {
    Generated generated = load();
    Config config = generated.catalogue().config();
    try {
      folder(generated).begin(build(config));
      if (!config.shard().equals(Shard.WHOLE) && config.isOn(Config.UPDATE_BASELINE)) {
        throw new SetUpException(
            "One shard cannot write the baseline. Give 'antigen merge' --update-baseline instead.");
      }
      return generated;
    } catch (IllegalArgumentException badShard) {
      throw new SetUpException(String.valueOf(badShard.getMessage()));
    } catch (IOException e) {
      throw cannotWrite(folder(generated), e);
    }
  }

  /**
   * Rules that do not compile cannot say where the reports are, so the usual places are cleared.
   */
  private static Generated load() {
    try {
      return Generated.load();
    } catch (SetUpException mistake) {
      for (String usual : List.of("target/antigen", "build/antigen")) {
        ReportFolder folder =
            new ReportFolder(Path.of(System.getProperty(Config.REPORT_DIR, usual)));
        try {
          if (Files.exists(folder.html())) {
            folder.begin(BuildId.current());
          }
        } catch (IOException e) {
          throw cannotWrite(folder, e);
        }
      }
      throw mistake;
    }
  }

  static String build(Config config) {
    return BuildId.current() + " " + config.property(Config.SHARD).orElse("");
  }

  static ReportFolder folder(Generated generated) {
    return new ReportFolder(
        generated
            .catalogue()
            .config()
            .property(Config.REPORT_DIR)
            .map(Path::of)
            .orElseGet(() -> generated.buildFolder().resolve("antigen"))
            .toAbsolutePath());
  }

  static SetUpException cannotWrite(ReportFolder folder, IOException cause) {
    return new SetUpException(
        "Antigen cannot write its reports to " + folder.folder() + ": " + cause);
  }
}
