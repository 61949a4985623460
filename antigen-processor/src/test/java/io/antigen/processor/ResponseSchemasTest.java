package io.antigen.processor;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.Validator;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The runtime judges bodies by the schemas that the catalogue carries. */
class ResponseSchemasTest {
  private static final String SPEC =
      """
      openapi: 3.0.3
      paths:
        /nodes:
          get:
            %s
            responses:
              2XX:
                description: A tree.
                content:
                  application/json:
                    schema: {$ref: "#/components/schemas/Node"}
      components:
        schemas:
          Node:
            type: object
            required: [weight, secret]
            properties:
              weight: {type: number, minimum: 0, exclusiveMinimum: true}
              secret: {type: string, writeOnly: true}
              state: {type: string, enum: [A, B], nullable: true}
              at: {type: string, format: date-time}
              code: {type: string, pattern: "^[a-z]+$"}
              children: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Node"}}
      """;

  @TempDir Path root;

  private static Predicate<String> allowed(UserProject project) throws Exception {
    project.compile();
    Validator validator = new Validator(project.load().schemas());
    return child ->
        validator
            .violations(
                Operation.of("GET", "/nodes"),
                200,
                "{\"weight\":1,\"children\":[" + child.replace('\'', '"') + "]}")
            .isEmpty();
  }

  @Test
  void aRecursiveSchemaIsKeptAsDeepAsAnInvariantGoes() throws Exception {
    Predicate<String> allowed =
        allowed(
            new UserProject(root)
                .with(UserProject.SPEC, SPEC.formatted(""))
                .with(
                    UserProject.RULES,
                    UserProject.rulesOn(
                        "/nodes", "{name: heavy, field: 'children[*].weight', greater_than: 5}")));
    assertThat(allowed)
        .accepts(
            "{'weight':0.01,'state':null,'at':'2026-01-31T10:00:00+02:00','code':'a'}",
            "{'weight':1,'state':'B'}")
        .rejects(
            "",
            "{}",
            "{'weight':0}",
            "{'weight':null}",
            "{'weight':1,'state':'C'}",
            "{'weight':1,'at':'soon'}",
            "{'weight':1,'code':''}");
  }

  @Test
  void aContractKeepsThePlacesThatItNames() throws Exception {
    String contract = "x-ensures: ['for c in response_body(this).children :- c.weight > 0']";
    assertThat(allowed(new UserProject(root).with(UserProject.SPEC, SPEC.formatted(contract))))
        .accepts("{'weight':1}")
        .rejects("{'weight':0}");
  }

  @Test
  void aClosedObjectStillTakesWhatItsPatternsAllow() throws Exception {
    String closed = SPEC.formatted("").replace("type: object", "additionalProperties: false");
    UserProject project =
        new UserProject(root)
            .with(
                UserProject.RULES,
                UserProject.rulesOn(
                    "/nodes", "{name: heavy, field: 'children[*].weight', greater_than: 5}"));
    String child = "{'weight':1,'x-a':1}";

    assertThat(allowed(project.with(UserProject.SPEC, closed))).rejects(child);
    assertThat(
            allowed(
                project.with(UserProject.SPEC, closed + "      patternProperties: {'^x-': {}}")))
        .accepts(child);
  }
}
