package io.antigen.processor;

import static io.antigen.processor.UserProject.RULES;
import static io.antigen.processor.UserProject.SPEC;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.api.Operation;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.derived.SpecRules;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Observation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.rule.World;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecRulesTest {
  private static final String ZOO =
      """
      openapi: 3.1.0
      paths:
        /zoos/{name}:
          get:
            parameters: [{name: name, in: path, schema: {type: string, minLength: 3}}]
            responses:
              200: {content: {application/json: {schema: {$ref: '#/components/schemas/Zoo'}}}}
              default: {content: {application/json: {schema: {required: [error]}}}}
      components:
        schemas:
          Base:
            required: [id, pin]
            properties:
              id: {type: integer, minimum: 1, format: int32}
              pin: {type: string, writeOnly: true}
              parent: {$ref: '#/components/schemas/Base'}
          Zoo:
            allOf:
              - $ref: '#/components/schemas/Base'
              - properties:
                  parent: {$ref: '#/components/schemas/Zoo'}
                  "a.*/\\"": {type: string, pattern: '^\\\\u000a?x$', maxLength: 2}
                  opened: {type: [string, 'null'], format: date}
                  size: {oneOf: [{type: integer, const: 1}, {type: integer, const: 2}]}
                  tags: {type: array, minItems: 1, uniqueItems: true, items: {type: string}}
                  fees: {type: object, additionalProperties: {type: number, exclusiveMinimum: 0, multipleOf: 0.5}}
                  star: {$ref: '#/components/schemas/Cat'}
                  pets: {type: array, items: {oneOf: [{$ref: '#/components/schemas/Cat'}, {$ref: '#/components/schemas/Dog'}]}}
                  code: {anyOf: [{type: string, maxLength: 2}, {type: string, pattern: '^a+$'}]}
          Cat: {required: [kind, lives], properties: {kind: {const: cat}, lives: {type: integer, maximum: 9}}}
          Dog: {required: [kind, barks], properties: {kind: {const: dog}, barks: {type: boolean}}}
      """;

  @TempDir static Path shared;
  @TempDir Path root;
  private static Catalogue zoo;

  @BeforeAll
  static void compile() throws Exception {
    zoo = new UserProject(shared).with(SPEC, ZOO).catalogue();
  }

  private static SpecRules rules(Catalogue catalogue) {
    Operation operation = catalogue.operations().get(0);
    return new SpecRules(operation, catalogue.responses(operation.key()), "Responses");
  }

  private static Observation seen(String body) {
    return Observation.of(Json.parse(body.replace('\'', '"')));
  }

  private static List<String> violated(Observation seen) {
    return rules(zoo).about(List.of(seen)).stream()
        .filter(each -> each.rule().formula().check(seen, Quantifier.ALL) == Formula.Truth.BROKEN)
        .map(each -> each.rule().name())
        .toList();
  }

  private static List<String> lies(String name, String body) {
    return rules(zoo).about(List.of(seen(body))).stream()
        .filter(each -> each.rule().name().equals(name))
        .flatMap(each -> each.faults().stream())
        .flatMap(fault -> fault.applyTo(seen(body), Quantifier.ALL).stream())
        .map(
            lie ->
                lie.status().stream()
                    .mapToObj(String::valueOf)
                    .findFirst()
                    .or(lie::contentType)
                    .orElse(lie.after().toString())
                    .replace('"', '\''))
        .toList();
  }

  @Test
  void eachSchemaHasOneClassHoweverOftenItIsUsed() throws IOException {
    try (Stream<Path> files =
        Files.list(new UserProject(shared).sources().resolve("io/antigen/generated"))) {
      assertThat(
              files
                  .map(file -> file.getFileName().toString())
                  .filter(name -> name.matches("(Cat|Dog|Zoo).*")))
          .containsExactlyInAnyOrder("CatSchema.java", "DogSchema.java", "ZooSchema.java");
    }
    Negation lives =
        rules(zoo).about(List.of(seen("{'id':1,'star':{'kind':'cat','lives':1}}"))).stream()
            .filter(each -> each.rule().name().equals("star.lives.maximum"))
            .findFirst()
            .orElseThrow();
    assertThat(lives.generatedClass()).contains("io.antigen.generated.CatSchema");
    assertThat(lives.mapping(lives.faults().get(0))).isEmpty();
    assertThat(lives.rule().position()).isEqualTo("api-specs.yaml:30");
  }

  @Test
  void anOptionalFieldThatIsAbsentHasNoRule() {
    assertThat(rules(zoo).about(List.of(seen("{'id':1}"))))
        .map(each -> each.rule().name())
        .containsExactly(
            "status_code",
            "content_type",
            "$.type",
            "id.required",
            "id.nullable",
            "id.type",
            "id.minimum",
            "id.format");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      status_code | {'id':5} | 201
      content_type | {'id':5} | text/plain
      id.required | {'id':5,'x':1} | {'x':1}
      id.nullable | {'id':5} | {'id':null}
      id.type | {'id':5} | {'id':'5'}
      id.minimum | {'id':5} | {'id':0}
      size.enum | {'id':5,'size':1} | {'id':5,'size':3}
      opened.format | {'id':5,'opened':'2020-01-31'} | {'id':5,'opened':'2020-01-3'}
      tags.minItems | {'id':5,'tags':['a']} | {'id':5,'tags':[]}
      tags.uniqueItems | {'id':5,'tags':['a','b']} | {'id':5,'tags':['a','a']}
      fees.*.multipleOf | {'id':5,'fees':{'x':1.5}} | {'id':5,'fees':{'x':1.6}}
      parent.id.minimum | {'id':5,'parent':{'id':4}} | {'id':5,'parent':{'id':0}}
      pets[*].barks.required (Dog) | {'id':5,'pets':[{'kind':'cat','lives':1},{'kind':'dog','barks':true}]} | {'id':5,'pets':[{'kind':'cat','lives':1},{'kind':'dog'}]}
      pets[*].kind.const (Cat) | {'id':5,'pets':[{'kind':'cat','lives':1}]} | {'id':5,'pets':[{'kind':'cau','lives':1}]}
      code.maxLength (option 1) | {'id':5,'code':'b'} | {'id':5,'code':'bbb'}
      """)
  void eachConstraintHasItsSmallestLie(String name, String body, String lie) {
    assertThat(violated(seen(body))).isEmpty();
    assertThat(lies(name, body)).containsExactly(lie);
  }

  @Test
  void aLieThatAnotherAlternativeAcceptsIsNotTold() {
    assertThat(lies("code.maxLength (option 1)", "{'id':5,'code':'a'}")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {'x':1} | id.required
      {'id':null,'opened':null} | id.nullable
      {'id':'1'} | id.type
      [] | $.type
      {'id':1,'fees':{'a':1,'b':0}} | fees.*.exclusiveMinimum
      {'id':1,'pets':[{'kind':'dog','barks':true},{'kind':'cat','lives':10}]} | pets[*].lives.maximum (Cat)
      {'id':1,'parent':{'id':1,'parent':{'id':1,'parent':{'id':1,'parent':{'id':1,'parent':{'id':0}}}}}} | parent.parent.parent.parent.parent.id.minimum
      """)
  void aResponseThatBreaksItsSchemaViolatesThatRuleAlone(String body, String name) {
    assertThat(violated(seen(body))).containsExactly(name);
  }

  @Test
  void soDoesOneWithAnUndocumentedHead() {
    assertThat(
            violated(
                new Observation(World.Sent.NOTHING, 202, "application/json", Json.parse("{}"))))
        .containsExactly("status_code");
    assertThat(violated(new Observation(World.Sent.NOTHING, 200, "text/html", Json.NULL)))
        .containsExactly("content_type");
    assertThat(
            violated(
                new Observation(World.Sent.NOTHING, 404, "application/json", Json.parse("{}"))))
        .containsExactly("error.required (default)");
  }

  @Test
  void aRecursiveSchemaStopsAddingRules() {
    IntFunction<Integer> count =
        depth ->
            rules(zoo)
                .about(
                    List.of(
                        seen("{'id':1,'parent':".repeat(depth) + "{'id':1}" + "}".repeat(depth))))
                .size();
    assertThat(count.apply(20)).isEqualTo(count.apply(5));
  }

  @Test
  void anUnreachedOperationHasTheRulesOfItsRequiredFields() {
    assertThat(rules(zoo).unreached())
        .map(each -> each.rule().name())
        .contains("status_code", "id.minimum")
        .noneMatch(name -> name.startsWith("parent"));
  }

  @Test
  void theDefaultIsWhatWasWrittenThenTheSpecThenTheTraffic() throws Exception {
    assertThat(zoo.origins()).containsExactly(Rule.Origin.SPEC);
    UserProject project = new UserProject(root);
    assertThat(project.catalogue().origins()).containsExactly(Rule.Origin.TRAFFIC);

    project
        .with(SPEC, ZOO)
        .with(RULES, UserProject.rulesOn("/zoos/artis", "{name: a, field: id, equals: 1}"))
        .with(
            "simulation/invariants/b.yml",
            UserProject.rulesOn("/zoos/me", "{name: a, field: id, equals: 1}"));
    Catalogue declared = project.catalogue();
    assertThat(declared.origins()).containsExactly(Rule.Origin.DECLARED, Rule.Origin.CONTRACT);
    assertThat(project.sources().resolve("io/antigen/generated/CatSchema.java")).doesNotExist();
    assertThat(declared.router().routes("GET", List.of("zoos", "artis"))).hasSize(2);
    assertThat(declared.router().routes("GET", List.of("zoos", "me"))).hasSize(1);

    Catalogue chosen =
        project.with("simulation/config.yml", "simulation: {sources: [spec]}").catalogue();
    assertThat(chosen.negations()).isEmpty();
    assertThat(rules(chosen).unreached()).isNotEmpty();
  }

  @Test
  void aRemoteReferenceIsFetchedOnlyUnderAnAllowedUrl() throws Exception {
    Map<String, String> files =
        Map.of(
            "/v1/a.yml",
            "{required: [n, m], properties: {n: {$ref: 'b.yml#/N'}, m: {$ref: '../v10/c.yml'}}}",
            "/v1/b.yml",
            "N: {type: integer, minimum: 3}");
    List<String> asked = new CopyOnWriteArrayList<>();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          asked.add(exchange.getRequestURI().getPath());
          exchange.sendResponseHeaders(200, 0);
          exchange
              .getResponseBody()
              .write(files.getOrDefault(exchange.getRequestURI().getPath(), "{}").getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    try {
      String base = "http://localhost:" + server.getAddress().getPort() + "/v1";
      UserProject project =
          new UserProject(root)
              .with(SPEC, ZOO.replaceFirst("#/components/schemas/Zoo", base + "/a.yml"))
              .with("generation/config.yml", "allow_remote_refs: " + base);
      assertThat(project.compile())
          .singleElement()
          .asString()
          .contains("'../v10/c.yml' is not fetched");
      assertThat(asked).containsExactly("/v1/a.yml", "/v1/b.yml");
      assertThat(rules(project.load()).unreached())
          .map(each -> each.rule().name())
          .contains("n.minimum");
    } finally {
      server.stop(0);
    }
  }

  @Test
  void aLengthCountsWhereItsTypeIsGivenElsewhere() throws Exception {
    String spec =
        ZOO.replace("required: [id, pin]", "required: [id, names]")
                .replace(
                    "pin: {type: string, writeOnly: true}",
                    "names: {$ref: '#/components/schemas/Names', minItems: 2, maxLength: 1}")
            + "    Names: {type: array}";

    assertThat(rules(new UserProject(root).with(SPEC, spec).catalogue()).unreached())
        .map(each -> each.rule().name())
        .contains("names.minItems")
        .doesNotContain("names.maxItems");
  }

  @ParameterizedTest
  @CsvSource({"4, 6, 12", "0.5, 0.2, 1", "10, 2.5, 10"})
  void everyMultipleInAnAllOfCounts(String one, String other, BigDecimal both) throws Exception {
    String schema =
        "{allOf: [{type: number, multipleOf: %s}, {multipleOf: %s}]}".formatted(one, other);
    UserProject project =
        new UserProject(root)
            .with(
                SPEC,
                "{openapi: 3.0.3, paths: {/n: {get: {responses: {200: {content: {application/json: {schema: "
                    + schema
                    + "}}}}}}}}");

    assertThat(
            Spec.load(project.folder().resolve(SPEC))
                .endpoints()
                .get(0)
                .responses()
                .get(0)
                .schema()
                .first()
                .limits()
                .multipleOf())
        .isEqualByComparingTo(both);
  }
}
