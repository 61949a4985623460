package io.antigen.runtime.fix;

import static io.antigen.runtime.rule.Formulas.clause;
import static io.antigen.runtime.traffic.Traffic.ok;
import static io.antigen.runtime.traffic.Traffic.request;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.derived.Documented;
import io.antigen.runtime.derived.Form;
import io.antigen.runtime.derived.Property;
import io.antigen.runtime.derived.Schema;
import io.antigen.runtime.derived.SpecRules;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.plan.Plan;
import io.antigen.runtime.plan.Unit;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Observation;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Failure;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Scope;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Observations;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Fix;
import io.antigen.runtime.verdict.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixesTest {
  private static final String JSON = "Content-Type: application/json";
  private static final String REST_ASSURED = "User-Agent: Apache-HttpClient/4.5.13";
  private static final Verdict CAUGHT = new Verdict.Caught(new Failure("", "", ""));
  private static final Formula POSITIVE =
      Formula.that(clause("n", Operator.GREATER_THAN_OR_EQUAL, "1"));

  private static final Operation POST = Operation.of("POST", "/a");

  @TempDir Path folder;

  private record Stated(Rule rule) implements Negation {
    @Override
    public List<Fault> faults() {
      return rule.formula().faults(Set.of(Quantifier.ALL));
    }
  }

  private final Node engine =
      new Node("engine", null, new TestName("", "", ""), Node.Role.ENGINE, null);
  private final Node type =
      new Node("class", engine, new TestName("T", "", ""), Node.Role.CONTAINER, FixesTest.class);
  private final List<Exchange> exchanges = new ArrayList<>();
  private final List<Unit> units = new ArrayList<>();
  private final List<Findings.Trial> trials = new ArrayList<>();

  /** Has a test make a request, and give each fault of a formula this verdict. */
  private void tried(String name, Request request, String body, Formula formula, Verdict verdict) {
    tried(
        name,
        request,
        body,
        new Stated(
            new Rule(
                POST, formula.toString(), Rule.Origin.DECLARED, "", "", Scope.EVERY_TEST, formula)),
        verdict);
  }

  private void tried(
      String name, Request request, String body, Negation negation, Verdict verdict) {
    Node test = new Node(name, type, new TestName("T", name, ""), Node.Role.TEST, null);
    Exchange exchange =
        new Exchange(exchanges.size(), List.of(test), request, Optional.of(ok(body, JSON)), false);
    exchanges.add(exchange);
    units.add(
        new Unit(
            List.of(test),
            new Config(List.of(), Map.of()).defaults(),
            negation.faults().stream()
                .flatMap(
                    fault ->
                        fault
                            .applyTo(
                                Observations.of(negation.rule().operation(), exchange),
                                Quantifier.ALL)
                            .stream()
                            .map(
                                lie ->
                                    new Attempt(exchange, negation, fault, Optional.empty(), lie)))
                .toList()));
    negation
        .faults()
        .forEach(
            fault ->
                trials.add(
                    new Findings.Trial(
                        negation.rule().id(),
                        fault.name(),
                        name,
                        test.name(),
                        "",
                        verdict,
                        false)));
  }

  private List<Fix> fixes() {
    Recording recording = new Recording(List.of(), exchanges, Map.of());
    return Fixes.of(
        new Plan(units, List.of(), List.of(), List.of()),
        new Findings(List.of(), trials, List.of(), 0),
        recording,
        recording.secrets(List.of()));
  }

  private static Request post(String body) {
    return request("POST /a", body, JSON, REST_ASSURED);
  }

  @Test
  void aFaultThatAnyTestCaughtNeedsNoFix() {
    tried("weak", post(""), "{\"n\":1}", POSITIVE, new Verdict.Escaped());
    assertThat(fixes()).hasSize(1);
    tried("strong", post(""), "{\"n\":1}", POSITIVE, CAUGHT);
    assertThat(fixes()).isEmpty();
  }

  @Test
  void theTestThatAlreadyChecksThatResponseIsChosen() {
    for (String test : List.of("first", "careful", "last")) {
      tried(test, post(""), "{\"n\":1,\"id\":2}", POSITIVE, new Verdict.Escaped());
    }
    tried(
        "careful",
        post(""),
        "{\"n\":1,\"id\":2}",
        Formula.that(clause("id", Operator.IS_NOT_NULL)),
        CAUGHT);
    assertThat(fixes()).extracting(Fix::testId).containsExactly("careful");
  }

  @Test
  void anotherClientGetsWordsAndThePlaceThatChanged() {
    tried(
        "plain",
        request("POST /a", ""),
        "{\"a\":1,\"b\":[1],\"c\":{},\"n\":5}",
        POSITIVE,
        new Verdict.Escaped());
    Fix fix = fixes().get(0);
    assertThat(fix.code()).isEmpty();
    assertThat(fix.words()).isEqualTo("Assert that n is at least 1.");
    assertThat(fix.before())
        .isEqualToIgnoringWhitespace("{..., \"b\": [...], \"c\": {}, \"n\": 5}");
    assertThat(fix.after()).isEqualTo(fix.before().replace('5', '0'));
  }

  @Test
  void aConditionAllowsForAParentThatIsNullInALaterRun() {
    tried(
        "weak",
        post(""),
        "{\"owner\":{\"name\":\"x\"},\"n\":1}",
        POSITIVE.onlyIf(clause("owner.name", Operator.IS_NOT_NULL)),
        new Verdict.Escaped());
    assertThat(fixes().get(0).code()).contains("it.owner?.name");
  }

  @Test
  void aValueOfTheRequestIsWrittenOutOnlyIfTheTestCannotHaveMadeItUp() {
    for (String body : List.of("{\"name\":\"Ada\"}", "{\"name\":" + Json.string("Bea") + "}")) {
      String sent = FieldPath.parse("name").valueIn(Json.parse(body)).text();
      Formula echo =
          Formula.that(
              Field.of("name", Field.Type.UNKNOWN)
                  .is(Operator.EQUALS, Operand.sent("$request.body.name")));
      units.clear();
      tried("echo", post(body), body, echo, new Verdict.Escaped());
      assertThat(fixes().get(0).code())
          .isEqualTo(sent.equals("Ada") ? ".body(\"name\", equalTo(\"Ada\"))" : "");
      assertThat(fixes().get(0).words())
          .startsWith("Assert that name equals the name that was sent in the body.")
          .endsWith(
              sent.equals("Ada")
                  ? "body."
                  : "equalTo(sent)), with the test's own variable for 'sent'.");
    }
  }

  @Test
  void noCredentialIsInAFixNorALieThatIsOneLetterFromIt() {
    String body =
        "{\"pin\":\"97\",\"token\":\"s3cret\\\"value1\",\"user\":{\"password\":\"x9\"},\"copy\":\"s3cret\\\"value1\"}";
    for (Clause clause :
        List.of(
            clause("pin", Operator.EQUALS, "\"97\""),
            clause("copy", Operator.EQUALS, "\"s3cret\\\"value1\""),
            clause("copy", Operator.EQUALS, "$.token"),
            clause("user", Operator.IS_NOT_EMPTY),
            Field.of("token", Field.Type.UNKNOWN)
                .is(Operator.EQUALS, Operand.sent("$request.body.token")))) {
      tried("login", post(body), body, Formula.that(clause), new Verdict.Escaped());
    }
    assertThat(fixes())
        .hasSize(5)
        .allSatisfy(
            fix ->
                assertThat(fix.code() + fix.words() + fix.before() + fix.after())
                    .doesNotContain("97", "98", "s3cret", "x9"));
  }

  private static Form atLeast(int least) {
    return Form.of("integer")
        .where("minimum", Operator.GREATER_THAN_OR_EQUAL, Operand.number(String.valueOf(least)));
  }

  private static Form holding(String name, Schema schema) {
    return Form.of("object").with(Property.required(name, schema));
  }

  private static Form kind(Schema values, int least) {
    return holding("kind", values).with(Property.required("n", atLeast(least)));
  }

  private static Form listing(String type, String values) {
    return Form.of(type).where("enum", Operator.IN, Schema.values(values.replace('`', '"')));
  }

  /**
   * Pastes the assertion for each fault of a schema in the first body. It must fail on its fault,
   * and pass on every body.
   *
   * @return the rules that got only words
   */
  private List<String> pasteAll(Schema schema, String... valid) throws Exception {
    List<String> bodies = Stream.of(valid).map(body -> body.replace('`', '"')).toList();
    units.clear();
    new SpecRules(POST, List.of(new Documented("2XX", List.of("*/*"), schema, "")), "")
        .about(List.of(Observation.of(Json.parse(bodies.get(0)))))
        .forEach(rule -> tried("weak", post(""), bodies.get(0), rule, new Verdict.Escaped()));
    Map<String, String> codes = fixes().stream().collect(Collectors.toMap(Fix::fault, Fix::code));
    assertThat(codes).isNotEmpty();
    List<String> inWords = new ArrayList<>();
    SoftAssertions softly = new SoftAssertions();
    try (Pasted pasted =
        new Pasted(codes.values().stream().filter(code -> !code.isEmpty()).toList(), folder)) {
      for (Attempt attempt : units.stream().flatMap(unit -> unit.attempts().stream()).toList()) {
        String code = codes.get(attempt.faultId());
        if (code.isEmpty()) {
          inWords.add(attempt.negation().rule().name());
          continue;
        }
        String lie = attempt.applied(Quantifier.ALL).orElseThrow().after().document();
        softly
            .assertThat(pasted.failure(code, 200, "application/json", lie))
            .as("%s on the lie %s", code, lie)
            .containsInstanceOf(AssertionError.class);
        for (String body : bodies) {
          softly
              .assertThat(pasted.failure(code, 200, "application/json", body))
              .as("%s on %s", code, body)
              .isEmpty();
        }
      }
    }
    softly.assertAll();
    return inWords;
  }

  @Test
  void anAssertionAllowsForWhatTheSpecMakesOptionalOrNullable() throws Exception {
    Form tags =
        Form.of("array")
            .where("minItems", Operator.MIN_LENGTH, Operand.number("1"))
            .where("uniqueItems", Operator.UNIQUE, Operand.text("$"))
            .holding(listing("string", "[`a`,`b`]").orNull());
    Form schema =
        Form.of("object")
            .with(
                Property.optional("n", atLeast(1)),
                Property.required("owner", holding("age", atLeast(0).orNull()).orNull()),
                Property.optional("tags", tags.orNull()),
                Property.optional(
                    "rows",
                    Form.of("array")
                        .holding(
                            Form.of("object").with(Property.optional("n", atLeast(1))).orNull())));
    assertThat(
            pasteAll(
                schema,
                "{`n`:1,`owner`:{`age`:3},`tags`:[`a`,`b`],`rows`:[{`n`:1}]}",
                "{`owner`:null}",
                "{`owner`:{`age`:null},`tags`:null,`rows`:[]}",
                "{`owner`:null,`tags`:[null],`rows`:[null,{}]}"))
        .isEmpty();
  }

  @Test
  void anAssertionAllowsForAnAlternativeOfAnotherType() throws Exception {
    Form schema =
        Form.of("object")
            .with(
                Property.required("n", Schema.anyOf(atLeast(1), Form.of("string"))),
                Property.required(
                    "rate", Schema.anyOf(listing("number", "[0.1,0.2]"), Form.of("boolean"))),
                Property.required(
                    "owner", Schema.anyOf(holding("age", atLeast(0)), Form.of("string"))),
                Property.required(
                    "ids", Schema.anyOf(Form.of("array").holding(atLeast(1)), Form.of("string"))),
                Property.required(
                    "rows",
                    Form.of("array")
                        .holding(Schema.anyOf(holding("n", atLeast(1)), Form.of("string")))));
    assertThat(
            pasteAll(
                schema,
                "{`n`:1,`rate`:0.1,`owner`:{`age`:3},`ids`:[1],`rows`:[{`n`:1}]}",
                "{`n`:`many`,`rate`:false,`owner`:`usr_1`,`ids`:`all`,`rows`:[`a`,{`n`:2}]}"))
        .isEmpty();
  }

  @Test
  void anAlternativeIsSelectedOnlyByWhatNoOtherHas() throws Exception {
    Schema byValue =
        Schema.anyOf(kind(listing("integer", "[10]"), 5), kind(listing("integer", "[1]"), 0));
    assertThat(pasteAll(byValue, "{`kind`:10,`n`:5}", "{`kind`:1,`n`:0}"))
        .noneMatch(name -> name.startsWith("n."));

    Schema byName =
        Schema.anyOf(
            holding("n", atLeast(5)).with(Property.required("lives", atLeast(0))),
            holding("n", atLeast(0)));
    assertThat(pasteAll(byName, "{`lives`:9,`n`:5}", "{`n`:0}"))
        .noneMatch(name -> name.startsWith("n."));

    Schema anyKind = Schema.anyOf(listing("string", "[`dog`]"), Form.of("string"));
    Schema overlapping =
        Schema.anyOf(
            kind(listing("string", "[`cat`]"), 5),
            kind(anyKind, 0).with(Property.required("tag", atLeast(0))));
    assertThat(pasteAll(overlapping, "{`kind`:`cat`,`n`:5}", "{`kind`:`cat`,`n`:0,`tag`:1}"))
        .contains("n.minimum (option 1)");
  }
}
