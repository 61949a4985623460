package io.antigen.processor;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Position;
import io.antigen.processor.source.Apostl;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Reply;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.rule.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContractsTest {
  /** A formula starts at line 13, column 11. */
  private static final String SPEC =
      """
      openapi: 3.0.3
      info: {title: Rooms, version: "1"}
      paths:
        /rooms/{roomId}:
          get:
            responses: &room
              "200":
                description: ""
                content: {application/json: {schema: {type: object, properties: {beds: {type: integer}}}}}
          delete:
            responses: *room
            %s:
              - %s
      """;

  private static final String ROOMS = "[{\"id\":1, \"beds\":2}, {\"id\":2, \"beds\":3}]";

  @TempDir Path root;

  private UserProject project(String key, String formula) throws IOException {
    return new UserProject(root).with(UserProject.SPEC, SPEC.formatted(key, formula));
  }

  private Formula parse(String text) {
    Spec.Contract source = new Spec.Contract(text, Position.startOf(root));
    return Formula.stating(Apostl.read(source, new Diagnostics()).orElseThrow().statement());
  }

  /** A request that added the second room. */
  private static World world(Reply rooms) {
    Map<String, Reply> answers =
        Map.of(
            "/rooms",
            rooms,
            "/rooms/2",
            new Reply(200, Json.parse("{}")),
            "/rooms/1",
            new Reply(404, Json.NULL));
    return new World(
        new World.Sent(
            Map.of("floor", "1"), Map.of("q", "a"), Json.parse("{\"beds\":3}"), Set.of()),
        Optional.of(new Reply(201, Json.parse("{\"id\":2,\"beds\":3}"))),
        address -> Optional.ofNullable(answers.get(address.toString())),
        address -> Optional.of(new Reply(200, Json.parse("[{\"id\":1, \"beds\":2}]"))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          t || F && f; TRUE
          F => F => F; TRUE
          !T || T; TRUE
          !(T || T); FALSE
          response_body(this) == request_body(this); TRUE
          RESPONSE_BODY(this).gone == NIL && response_code(this) < 300; TRUE
          response_code(GET /rooms/{id}) == 200 && response_code(GET /rooms/{floor}) == 404; TRUE
          response_code(GET /rooms/response_body(this){id}) == 200; TRUE
          response_code(GET /rooms/{path_param(this[0]) + 1}) == 200; TRUE
          query_param(this){q} == "a"; TRUE
          response_body(GET /rooms).length == previous(response_body(GET /rooms).length) + 1; TRUE
          for t in response_body(GET /rooms) :- response_code(GET /rooms/{t.id}) == 200; FALSE
          for a, b in response_body(GET /rooms) : a.id != b.id => a.beds != b.beds; TRUE
          for a in response_body(GET /rooms) :- exists b in response_body(GET /rooms) :- b.beds > a.beds; FALSE
          exists x in response_body(this).missing :- F || T; FALSE
          response_code(GET /rooms/{unassigned}) == 404; UNKNOWN
          response_code(GET /elsewhere) == 200 && F; FALSE
          """)
  void judgesAFormula(String formula, String answer) {
    assertThat(parse(formula).judge(world(new Reply(200, Json.parse(ROOMS)))).answer())
        .hasToString(answer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          response_body(GET /rooms).length - 1 == previous(response_body(GET /rooms).length); [{"id":1, "beds":2}]
          exists r in response_body(GET /rooms) :- r.id == response_body(this).id; [{"id":1, "beds":2}, {"id":3, "beds":3}]
          for r in response_body(GET /rooms) :- r.id == 2 => r.beds >= 1; [{"id":1, "beds":2}, {"id":2, "beds":0}]
          !(exists r in response_body(GET /rooms) :- r.id == 7); [{"id":7, "beds":2}, {"id":2, "beds":3}] [{"id":1, "beds":2}, {"id":7, "beds":3}]
          response_body(GET /rooms).length >= 1 || response_code(this) == 201; ''
          response_code(GET /rooms) == 200; {}
          """)
  void aFaultIsTheSmallestLieThatBreaksTheWholeFormula(String formula, String lies) {
    Reply rooms = new Reply(200, Json.parse(ROOMS));
    List<String> told =
        parse(formula).faults(Set.of(Quantifier.ALL)).stream()
            .flatMap(fault -> fault.applyTo(world(rooms), rooms).stream())
            .map(lie -> lie.after().document())
            .toList();
    assertThat(String.join(" ", told)).isEqualTo(lies);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          x-ensures; response_code(this) = 200; ERROR; 31: '=' cannot stand here
          x-ensures; "response_code(this) == }"; ERROR; 35: '}' cannot stand here
          x-ensures; response_code(GET /rooms; ERROR; 34: This formula ends too soon
          x-ensures; response_code(PUT /rooms/1) == 200; ERROR; 25: A formula must change nothing
          x-ensures; response_code(GET /rooms/{e.id}) == 200; ERROR; 37: 'e' is not bound
          x-ensures; response_code(GET /rooms/{room}) == 200; ERROR; 36: 'room' is not bound
          x-ensures; response_code(GET /room/{roomId}) == 200; WARNING; 11: The spec has no GET /room/{roomId}. Did you mean 'GET /rooms/{roomId}'?
          x-ensures; response_body(this).bed > 0; WARNING; 31: The spec has no field 'bed' in response_body(this). Did you mean 'beds'?
          x-ensures; for b in response_body(this).beds :- b > 0; ERROR; 40: The spec makes response_body(this).beds an integer
          x-ensures; path_param(this[1]) == 1; ERROR; 11: There is no path parameter 1
          x-requires; response_code(this) == 200; ERROR; 11: A precondition comes before the response
          """)
  void reportsAMistakeWhereItStands(String key, String formula, String kind, String words)
      throws IOException {
    assertThat(project(key, formula).diagnostics())
        .singleElement()
        .asString()
        .startsWith(kind + " " + UserProject.SPEC + ":13:" + words);
  }

  @Test
  void aPostconditionAboutALaterGetIsARuleWithThatGetsMapping() throws Exception {
    UserProject project = project("x-ensures", "response_code(GET /rooms/{roomId}) == 404");
    Negation negation = project.catalogue().negations().get(0);
    assertThat(negation.rule().origin()).isEqualTo(Rule.Origin.CONTRACT);
    assertThat(negation.rule().id()).isEqualTo("DELETE /rooms/{} ensures_1");
    assertThat(project.mapping(negation, negation.faults().get(0)))
        .contains("\"method\": \"GET\"", "\"status\": 200", "beds");
  }

  @Test
  void generatedCodeRebuildsEveryKindOfTerm() throws Exception {
    String formula =
        "for r in response_body(GET /rooms/{roomId}).beds :- !(r.a == null) || (r.b - 1 > previous(r.b)"
            + " => query_param(this).q != \"$L\" && path_param(this[0]) == request_body(this).c)";
    UserProject project =
        new UserProject(root)
            .with(
                UserProject.RULES,
                UserProject.rulesOn("/rooms/{roomId}", "{name: all, formula: '" + formula + "'}"));
    assertThat(project.catalogue().negations().get(0).rule().formula())
        .hasToString(parse(formula).toString());
  }

  @Test
  void aFormulaInYamlHasTheFaultsOfTheSameRuleInKeys() throws Exception {
    List<Negation> both =
        new UserProject(root)
            .withRules(
                "{name: keys, field: 'lines[*].price', greater_than: 0}",
                "{name: text, formula: 'for l in response_body(this).lines :- l.price > 0'}")
            .catalogue()
            .negations();
    assertThat(lies(both.get(1).faults())).hasSize(4).isEqualTo(lies(both.get(0).faults()));
  }

  private static List<String> lies(List<Fault> faults) {
    Json body = Json.parse("{\"lines\": [{\"price\": \"1.50\"}, {\"price\": 2}]}");
    return faults.stream()
        .map(fault -> fault.name() + fault.applyTo(body, Quantifier.ALL).orElseThrow().after())
        .toList();
  }
}
