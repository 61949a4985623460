package io.antigen.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedSourceTest {
  @TempDir Path root;

  @Test
  void aNegationClassComposesTypedOperators() throws IOException {
    Compilation compilation =
        new UserProject(root)
            .withSpec()
            .withRules(
                "{name: paid_in_time, if: {field: status, equals: PAID}, then: {field: paid_at, greater_than_or_equal: $.placed_at}}")
            .inMemory();

    assertThat(compilation).succeededWithoutWarnings();
    assertThat(compilation)
        .generatedSourceFile("io.antigen.generated.GetApiOrders_PaidInTime_daf20960")
        .containsElementsIn(
            JavaFileObjects.forSourceString(
                "Expected",
                """
            package io.antigen.generated;

            public final class GetApiOrders_PaidInTime_daf20960 implements Negation {
              private static final Clause IF =
                  Field.of("status", Field.Type.STRING, "\\"OPEN\\"", "\\"PAID\\"", "\\"NO\\"")
                      .is(Operator.EQUALS, Operand.text("PAID"));
              private static final Clause THEN =
                  Field.of("paid_at", Field.Type.DATE_TIME)
                      .is(Operator.GREATER_THAN_OR_EQUAL, Operand.field("placed_at"));
              private static final Formula FORMULA = Formula.that(THEN).onlyIf(IF);
              private static final Rule RULE =
                  new Rule(Operation.of("GET", "/api/orders/{id}", "/v2/orders/{id}", "/orders/{id}"),
                      "paid_in_time", Rule.Origin.DECLARED, "", "orders.yml:5", Scope.EVERY_TEST, FORMULA);

              public static Fault greaterThanOrEqualPastBound() {
                return new Fault(FORMULA, THEN, Variant.of(Variant.Lie.PAST_BOUND), Target.FIELD);
              }
            }
            """));
  }

  @Test
  void eachFaultHasAMethodUnderEveryDefaultQuantifier() throws Exception {
    Negation negation =
        new UserProject(root)
            .withRules("{name: a, field: 'x[*]', not_in: [1, 2, 2]}")
            .with("simulation/OrdersTest.antigen.yml", "settings: {default_quantifier: any}")
            .catalogue()
            .negations()
            .get(0);

    assertThat(negation.faults())
        .hasSize(6)
        .isEqualTo(negation.rule().formula().faults(Set.of(Quantifier.ALL, Quantifier.ANY)));
    for (Fault fault : negation.faults()) {
      assertThat(negation.getClass().getMethod(fault.name()).invoke(null)).isEqualTo(fault);
    }
  }

  @Test
  void usersTextStaysText() throws Exception {
    Json quoted = Json.string("\"'*/ \\u000a \\é {{x}} $L $( @deprecated </script>\n 数😀");
    UserProject project =
        new UserProject(root)
            .withRules(
                "{name: %s, description: %1$s, field: \"['$L*/']\", equals: %1$s}"
                    .formatted(quoted));

    Negation negation = project.catalogue().negations().get(0);

    assertThat(negation.rule().name()).isEqualTo(quoted.text());
    assertThat(negation.rule().description()).isEqualTo(quoted.text());
    assertThat(negation.rule().formula().toString()).isEqualTo("$['$L*/'] equals " + quoted);
    assertThat(negation.getClass().getSimpleName()).matches("\\w+");
    assertThat(
            Json.parse(project.mapping(negation, negation.faults().get(0)))
                .members()
                .get("name")
                .text())
        .contains(quoted.text());
  }

  @Test
  void classNamesAreShortDistinctInAnyCaseAndUnmovedByOtherRules() throws Exception {
    String[] rules =
        Stream.of("ab", "aB", "a_b", "数", "量", "x".repeat(400))
            .map(name -> "{name: " + name + ", field: id, equals: 1}")
            .toArray(String[]::new);
    List<String> all = classNames(new UserProject(root.resolve("all")).withRules(rules));

    assertThat(all)
        .map(name -> name.toLowerCase(Locale.ROOT))
        .doesNotHaveDuplicates()
        .allMatch(name -> name.length() < 100);
    assertThat(classNames(new UserProject(root.resolve("one")).withRules(rules[2])))
        .containsExactly(all.get(2));
  }

  private static List<String> classNames(UserProject project) throws Exception {
    return project.catalogue().negations().stream()
        .map(negation -> negation.getClass().getSimpleName())
        .toList();
  }

  @Test
  void thousandsOfOperationsFitInTheCatalogue() throws Exception {
    String paths =
        IntStream.range(0, 5000)
            .mapToObj(i -> "  /p" + i + ": {get: {}}\n")
            .collect(Collectors.joining());

    assertThat(
            new UserProject(root)
                .with(UserProject.SPEC, "openapi: 3.0.3\nservers: [{url: /v1}]\npaths:\n" + paths)
                .catalogue()
                .operations())
        .hasSize(5000);
  }

  @Test
  void aSampleMayBeLongerThanAConstant() throws Exception {
    UserProject project =
        new UserProject(root)
            .with(
                UserProject.SPEC,
                """
    openapi: 3.0.3
    paths: {'/api/orders/{id}': {get: {responses: {200: {content: {application/json: {schema:
      {properties: {notes: {minItems: 100, items: {type: string, minLength: 700}}}}}}}}}}}
    """)
            .withRules("{name: a, field: notes, is_null: true}");

    assertThat(
            project
                .catalogue()
                .negations()
                .get(0)
                .rule()
                .formula()
                .then()
                .get(0)
                .field()
                .candidates()
                .get(0)
                .items())
        .hasSize(100)
        .allMatch(note -> note.text().length() == 700);
  }
}
