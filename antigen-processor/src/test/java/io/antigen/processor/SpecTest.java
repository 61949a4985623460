package io.antigen.processor;

import static io.antigen.processor.UserProject.RULES;
import static io.antigen.processor.UserProject.SPEC;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.antigen.runtime.api.Operation;
import io.antigen.runtime.catalogue.Stamp;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpecTest {
  private static final String V2 =
      "{swagger: '2.0', basePath: /api, paths: {'/orders/{n}': {get: {responses: {200: {schema: %s}}}}}}";
  private static final String V3 =
      "{openapi: %s, servers: [{url: /api}], paths: {'/orders/{n}': {get: {responses: {2XX: {content: {application/json: {schema: %%s}}}}}}}}";

  @TempDir Path root;

  static Stream<String> versions() {
    return Stream.of(V2, V3.formatted("3.0.3"), V3.formatted("3.1.0"));
  }

  private static Field firstField(UserProject project) throws Exception {
    return project.catalogue().negations().get(0).rule().formula().then().get(0).field();
  }

  @ParameterizedTest
  @MethodSource("versions")
  void valuesComeUnchangedThroughSplitRecursiveFiles(String spec) throws Exception {
    UserProject project =
        new UserProject(root)
            .with(SPEC, spec.formatted("{$ref: 'my%20schemas/order.yml#/Order'}"))
            .with(
                "generation/my schemas/order.yml",
                "Order: {allOf: [{$ref: ../base.json}], properties: {parent: {$ref: '#/Order'}}}\nCode: {type: string, enum: [NO, on, 010, 1.10]}")
            .with(
                "generation/base.json",
                "{\n\t\"properties\": {\"code\": {\"$ref\": \"my schemas\\/order.yml#/Code\"}}}")
            .withRules("{name: a, field: parent.parent.code, equals: NO}");

    Field field = firstField(project);

    assertThat(field.type()).isEqualTo(Field.Type.STRING);
    assertThat(field.candidates()).map(Json::text).containsExactly("NO", "on", "010", "1.10");
    assertThat(Stamp.read(project.classes()).otherInputs())
        .contains(project.folder().resolve("generation/base.json"));
  }

  @ParameterizedTest
  @MethodSource("versions")
  void aFieldThatMustBeEmptyGetsAValidValueToBeFilledWith(String spec) throws Exception {
    String schema =
        "{properties: {x: {type: object, properties: {n: {type: integer, minimum: 40, maximum: 44, multipleOf: 7}, "
            + "tags: {type: array, minItems: 3, items: {type: string, pattern: '^[A-C]{4}$'}}, id: {type: string, example: 010}}}}}";
    UserProject project =
        new UserProject(root)
            .with(SPEC, spec.formatted(schema))
            .withRules("{name: a, field: x, is_null: true}");

    assertThat(firstField(project).candidates())
        .singleElement()
        .asString()
        .matches("\\{\"n\":42,\"tags\":\\[(\"[A-C]{4}\",?){3}],\"id\":\"010\"}");
  }

  @Test
  void aTypeListWithNullIsTheOtherType() throws Exception {
    UserProject project =
        new UserProject(root)
            .with(
                SPEC,
                V3.formatted("3.1.0")
                    .formatted("{properties: {x: {type: ['null', integer], exclusiveMinimum: 9}}}"))
            .withRules("{name: a, field: x, is_null: true}");

    Field field = firstField(project);

    assertThat(field.type()).isEqualTo(Field.Type.INTEGER);
    assertThat(field.candidates()).map(Json::text).containsExactly("10");
  }

  @ParameterizedTest
  @MethodSource("versions")
  void aRemoteReferenceIsNotFetched(String spec) throws IOException {
    List<URI> requests = new CopyOnWriteArrayList<>();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.add(exchange.getRequestURI());
          exchange.close();
        });
    server.start();
    try {
      String url = "http://localhost:" + server.getAddress().getPort() + "/order.yml";
      UserProject project =
          new UserProject(root)
              .with(SPEC, spec.formatted("{$ref: '" + url + "'}"))
              .withRules("{name: a, field: x, equals: 1}");

      assertThat(project.diagnostics())
          .singleElement()
          .asString()
          .startsWith("WARNING " + SPEC + ":1:")
          .endsWith(
              "'"
                  + url
                  + "' is not fetched, so rules are not checked against it. Save it in the project, and name that file.");
      assertThat(requests).isEmpty();
    } finally {
      server.stop(0);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/api/orders/{id}, /api/orders/{id}",
    "/v2/orders/{n}, /api/orders/{n}",
    "/orders/{n}/, /api/orders/{n}",
    "/orders/101, /api/orders/101",
    "/reports/{id}, /internal/reports/{id}"
  })
  void aPathIsShownUnderItsFirstServerAndTakesTheSchema(String written, String shown)
      throws Exception {
    UserProject project =
        new UserProject(root)
            .withSpec()
            .with(RULES, UserProject.rulesOn(written, "{name: a, field: id, equals: 1}"));

    assertThat(firstField(project).type()).isEqualTo(Field.Type.INTEGER);
    assertThat(project.load().negations().get(0).rule().operation()).hasToString("GET " + shown);
  }

  @ParameterizedTest
  @ValueSource(strings = {"../../../../api.yml", "api.yml", "generation/api.yml"})
  void theNamedSpecIsFoundFromTheProjectOrTheFolder(String place) throws Exception {
    UserProject project =
        new UserProject(root)
            .with("generation/config.yml", "spec: api.yml\nmodel: sonnet\ntimeouts: {llm: 5}")
            .with(place, V2.formatted("{}"));

    assertThat(project.catalogue().operations())
        .map(Operation::toString)
        .containsExactly("GET /api/orders/{n}");
  }
}
