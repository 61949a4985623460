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
}
