package io.antigen.builds;

import static io.antigen.builds.Project.GRADE;
import static io.antigen.builds.Project.RESOURCES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FixesIT {
  private static final String TESTS = "src/test/java/com/example/orders/";
  private static final String THEN = ".then()";

  @Test
  void pastingEachSuggestionAtItsPlaceKeepsTheRunGreenAndClosesItsGap() throws IOException {
    Project project =
        Project.sample("orders", "fixes")
            .write(
                RESOURCES + "simulation/config.yml",
                "simulation: {sources: [declared, spec]}\nsettings: {stop_on_first_catch: true}");
    project.maven("test", GRADE).passed();
    List<String> gaps = project.report().rules("gap");
    List<JsonNode> fixes =
        project.report().json().get("invariants").findValues("fix").stream()
            .filter(JsonNode::isObject)
            .toList();
    assertThat(gaps).containsAll(OrdersSampleIT.GAPS).hasSizeGreaterThan(20);

    fixes.stream()
        .map(fix -> List.of(fix.get("place").asText(), fix.get("code").asText()))
        .distinct()
        .forEach(fix -> paste(project, fix.get(0), fix.get(1)));
    project.maven("test", GRADE).passed();

    assertThat(project.report().rules("guarded")).containsAll(gaps);
    assertThat(project.report().rules("gap")).isEmpty();
  }

  /** Adds no line, so that the other places stay right. */
  private static void paste(Project project, String place, String code) {
    try {
      String file = TESTS + place.split(":", -1)[0];
      List<String> lines = new ArrayList<>(project.read(file).lines().toList());
      int at = Integer.parseInt(place.split(":", -1)[1]) - 1;
      at += lines.get(at).contains(THEN) ? 0 : 1;
      assertThat(lines.get(at)).as(place).contains(THEN);
      lines.set(at, lines.get(at).replace(THEN, THEN + code));
      project.write(
          file, String.join("\n", lines).replaceFirst("Matchers\\.(\\w+|\\*);", "Matchers.*;"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
