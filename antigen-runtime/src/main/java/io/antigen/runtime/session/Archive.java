package io.antigen.runtime.session;

import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.report.Words;
import io.antigen.runtime.saved.RecordingFolder;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A project's saved recordings, as a session writes and reads them. */
record Archive(Generated generated) {
  /** A saved recording, and the tests of its classes that it lacks. */
  record Opened(Recording recording, Findings missing) {}

  void save(Recording recording, Secrets secrets) {
    try {
      Path folder = generated.recordingsFolder();
      List<Path> files = new RecordingFolder(folder).save(recording, secrets);
      System.out.println(
          "Antigen: saved " + Words.count(files.size(), "recording") + " in " + folder);
    } catch (IOException e) {
      throw new SetUpException("Antigen cannot save its recordings: " + e);
    }
  }

  Opened open(RecordingFolder.Discovery discovery) {
    try {
      Path folder = generated.recordingsFolder();
      RecordingFolder.Loaded loaded = new RecordingFolder(folder).load(discovery);
      if (loaded.recording().exchanges().isEmpty()) {
        throw new SetUpException(
            "There are no recordings in %s. Run the tests once with -DrunWithAntigen=true -D%s=true."
                .formatted(folder, Config.SAVE_RECORDINGS));
      }
      return new Opened(
          loaded.recording(),
          Findings.notGraded(loaded.unrecorded().stream().map(this::missing).toList()));
    } catch (IOException e) {
      throw new SetUpException("Antigen cannot read its recordings: " + e);
    }
  }

  private Findings.Ungraded missing(TestName test) {
    return new Findings.Ungraded(
        test, "It has no recording. Run '" + generated.recordCommand(test) + "'.");
  }
}
