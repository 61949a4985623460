package io.antigen.runtime.replay;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Term;
import io.antigen.runtime.traffic.Traffic;
import io.antigen.runtime.verdict.RuleScore.Status;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Each test first PUTs a note with a new id and title, which a later GET should show. */
class LaterGetTest {
  private static final Formula UPDATE_SHOWS =
      Formula.stating(
          Field.of(Term.body("/notes/{}", new Term.Named("id")).member("title"))
              .is(Operator.EQUALS, Term.Own.REQUEST_BODY.member("title")));

  private final Map<String, String> notes = new HashMap<>();

  private Status grade(BiConsumer<Scripted.Client, String> rest) {
    return new Scripted(
            request -> {
              if (!request.method().equals("GET")) {
                notes.put(request.url().path(), request.message().text().orElseThrow());
              }
              return Traffic.ok(notes.getOrDefault(request.url().path(), "{\"title\":\"other\"}"));
            })
        .rule("PUT /notes/{id}", UPDATE_SHOWS)
        .test(
            "test",
            client -> {
              String id = UUID.randomUUID().toString();
              client.json("PUT /notes/" + id, "{\"title\":\"" + id + "\"}");
              rest.accept(client, id);
            })
        .grade()
        .rules()
        .get(0)
        .status();
  }

  @Test
  void aTestThatChecksTheLaterAnswerGuardsTheRule() {
    assertThat(grade((client, id) -> assertThat(client.get("/notes/" + id, "title")).isEqualTo(id)))
        .isEqualTo(Status.GUARDED);
  }

  @Test
  void aTestThatOnlyFetchesItLeavesAGap() {
    assertThat(grade((client, id) -> client.get("/notes/" + id, "title"))).isEqualTo(Status.GAP);
  }

  @Test
  void aTestThatLooksElsewhereDoesNotReachIt() {
    assertThat(grade((client, id) -> client.get("/notes/other", "title")))
        .isEqualTo(Status.NOT_REACHED);
  }

  @Test
  void anAnswerAfterTheTestsOwnChangeSaysNothingOfIt() {
    assertThat(
            grade(
                (client, id) -> {
                  client.json("PATCH /notes/" + id, "{\"title\":\"changed\"}");
                  client.get("/notes/" + id, "title");
                }))
        .isEqualTo(Status.NOT_REACHED);
  }

  @Test
  void aRealAnswerThatBreaksItIsAViolation() {
    assertThat(
            grade(
                (client, id) -> {
                  notes.clear();
                  client.get("/notes/" + id, "title");
                }))
        .isEqualTo(Status.VIOLATED);
  }
}
