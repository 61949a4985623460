package io.antigen.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class TournamentsSampleIT {
  @Test
  void gradesTheSamplesTestsOnItsPostconditions() throws IOException {
    Project project = Project.sample("tournaments", "tournaments");
    project.maven("test", Project.GRADE).passed();

    Report report = project.report();
    assertThat(report.statuses())
        .containsEntry("DELETE /players/{playerNIF} ensures_1", "guarded")
        .containsEntry("DELETE /players/{playerNIF} ensures_2", "not_reached")
        .containsEntry("POST /players ensures_2", "gap")
        .containsEntry("PUT /players/{playerNIF} ensures_1", "gap");
    assertThat(report.json().findValuesAsText("origin")).contains("contract");
  }

  @Test
  void theJarFindsTheManualsBug() throws Exception {
    String sample = "samples/tournaments";
    Project project =
        new Project("verify-jar").copy(Artifacts.CHECKOUT.resolve(sample), sample).withWrapper();
    try (Project.Started service =
        project.start(project.shell(ManualCommand.START_TOURNAMENTS.text() + " -Dport=0"))) {
      project.edit(sample + "/openapi.yaml", "http://localhost:8080", service.url());
      Project.Build build = project.type(ManualCommand.VERIFY.text() + " --seed 1 --rounds 1");
      assertThat(build.exitCode()).as(build.output()).isOne();
      assertThat(build.output()).contains("1 failure. Tested 15 of 15");
    }
    assertThat(project.read("target/antigen/verify_report.html"))
        .contains("DELETE /players/{playerNIF}: an invariant became false");
  }
}
