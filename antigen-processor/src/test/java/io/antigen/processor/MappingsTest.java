package io.antigen.processor;

import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.stubbing.StubMapping;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The generated mappings, served by a WireMock that knows nothing of Antigen. */
class MappingsTest {
  private static final WireMockServer WIREMOCK =
      new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort());
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  @TempDir Path root;

  @BeforeAll
  static void start() {
    WIREMOCK.start();
  }

  @AfterAll
  static void stop() {
    WIREMOCK.stop();
  }

  private static HttpResponse<String> serve(String mapping, String path) throws Exception {
    WIREMOCK.resetMappings();
    WIREMOCK.addStubMapping(StubMapping.buildFrom(mapping));
    return CLIENT.send(
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + WIREMOCK.port() + path)).build(),
        HttpResponse.BodyHandlers.ofString());
  }

  private static String firstMapping(UserProject project) throws Exception {
    Negation negation = project.catalogue().negations().get(0);
    return project.mapping(negation, negation.faults().get(0));
  }

  @Test
  void eachServedBodyBreaksItsOwnRuleAndNoOther() throws Exception {
    UserProject project =
        new UserProject(root)
            .withSpec()
            .withRules(
                "{name: id_in_range, field: id, greater_than: 100, less_than_or_equal: 999}",
                "{name: positive_total, field: total, greater_than: 0}",
                "{name: known_status, field: status, in: [OPEN, PAID]}",
                "{name: paid_flag, if: {field: status, equals: PAID}, then: {field: paid, equals: true}}",
                "{name: open_is_unpaid, if: {field: status, equals: OPEN}, then: {field: paid_at, is_null: true}}",
                "{name: paid_later, if: {field: paid_at, is_not_null: true}, then: {field: paid_at, greater_than: $.placed_at}}",
                "{name: has_customer, field: customer.email, is_not_null: true}",
                "{name: no_warnings, field: warnings, is_empty: true}",
                "{name: has_tags, field: tags, is_not_empty: true}",
                "{name: positive_lines, field: 'lines[*].amount', greater_than: 0}",
                "{name: some_gift, field: 'lines[*].sku', quantifier: any, equals: GIFT}",
                "{name: no_samples, field: 'lines[*].sku', quantifier: none, in: [SAMPLE, TEST]}",
                "{name: no_odd_lines, quantifier: none, then: [{field: 'lines[*].size', equals: 7}, {field: 'lines[*].colour', equals: red}]}",
                "{name: iban, field: payment.iban, not_equals: '{{request.path}} é'}",
                "{name: third, field: 'parts[2].parts[0].name', equals: bolt}");
    List<Negation> negations = project.catalogue().negations();

    assertThat(negations).hasSize(15);
    for (Negation negation : negations) {
      for (Fault fault : negation.faults()) {
        HttpResponse<String> response = serve(project.mapping(negation, fault), "/api/orders/7");
        assertThat(response.statusCode()).isEqualTo(200);
        assertThat(response.headers().firstValue("Content-Type"))
            .contains("application/vnd.shop+json");
        assertThat(response.body()).as(fault.description()).isNotEmpty();
        Json body = Json.parse(response.body());
        assertThat(
                negations.stream()
                    .map(Negation::rule)
                    .filter(
                        rule -> rule.formula().check(body, Quantifier.ALL) == Formula.Truth.BROKEN)
                    .map(Rule::name))
            .as("%s in %s", fault.description(), body)
            .containsExactly(negation.rule().name());
      }
    }
  }

  @Test
  void withoutASchemaAMappingNamesItsFaultAndHasNoBody() throws Exception {
    UserProject project = new UserProject(root).withRules("{name: a, field: id, equals: 1}");
    String mapping = firstMapping(project);
    var response = StubMapping.buildFrom(mapping).getResponse();

    assertThat(response.getBody()).isNull();
    assertThat(response.getTransformers()).containsExactly(Negation.TRANSFORMER);
    assertThat(response.getTransformerParameters())
        .containsEntry(
            Negation.CLASS_PARAMETER, project.load().negations().get(0).getClass().getName())
        .containsEntry(Negation.METHOD_PARAMETER, "equalsOtherValue");
    assertThat(firstMapping(project)).isEqualTo(mapping);
  }

  @ParameterizedTest
  @CsvSource({
    "/a/{order-id}/{order.id}/{}, /a/1/2/3",
    "/files/{name}.json, /files/a.json",
    "/café menu, /caf%C3%A9%20menu",
    "/Orders({id})/$value, /Orders(5)/$value",
    "/a+b/{id}:cancel, /a+b/5:cancel"
  })
  void wireMockMatchesThePath(String template, String request) throws Exception {
    String mapping =
        firstMapping(
            new UserProject(root)
                .with(
                    UserProject.RULES,
                    UserProject.rulesOn(template, "{name: a, field: id, equals: 1}")));

    assertThat(serve(mapping, request).statusCode()).isEqualTo(200);
    assertThat(serve(mapping, request + "/more").statusCode()).isEqualTo(404);
  }
}
