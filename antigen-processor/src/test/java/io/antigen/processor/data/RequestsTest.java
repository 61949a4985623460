package io.antigen.processor.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.antigen.processor.source.Credential;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter.In;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RequestsTest {
  private final Spec spec = Spec.load(Path.of("src/test/resources/clinic-api.yaml"));
  private final Resources resources = new Resources(spec);

  RequestsTest() throws Spec.UnreadableException {}

  private Endpoint endpoint(String name) {
    return spec.endpoints().stream()
        .filter(each -> each.toString().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private Request draw(String operation, Draw.Style style, int seed) {
    return new Draw(new Random(seed), style, resources.keys()).request(endpoint(operation));
  }

  private static String field(Request request, String path) {
    return FieldPath.parse(path).valueIn(request.body()).text();
  }

  @Test
  void readsServersSecurityAndContractsWithTheirPlaces() {
    Endpoint add = endpoint("POST /owners");
    assertThat(spec.servers()).containsExactly("http://localhost:8080/api");
    assertThat(add.security()).containsExactly(List.of(new Credential(In.HEADER, "X-Key", "", "")));
    assertThat(endpoint("GET /owners").isSecured()).isFalse();
    assertThat(add.ensures())
        .extracting(contract -> contract.at().brief() + " " + contract.text())
        .containsExactly("clinic-api.yaml:20 response_code(this) == 201");
    assertThat(Slot.body(FieldPath.parse("tier")).schema(add).isNullable()).isTrue();
    assertThat(Slot.body(FieldPath.parse("age")).schema(add).isNullable()).isFalse();
  }

  @Test
  void theDocumentHasNoContractAndOnlyTheSchemasThatAreReached() {
    assertThat(spec.document().json(spec.endpoints()))
        .contains("\"Pet\"", "x-regex")
        .doesNotContain("x-ensures", "x-invariants");
    assertThat(spec.document().json(List.of(endpoint("POST /owners"))))
        .contains("addOwner", "\"Owner\"", "X-Key")
        .doesNotContain("Pet", "tags", "x-ensures");
  }

  @Test
  void saysWhyAFileIsNoSpec(@TempDir Path folder) throws Exception {
    Path broken = Files.writeString(folder.resolve("a.yaml"), "openapi: 3.0.3\npaths: [");
    assertThatThrownBy(() -> Spec.load(broken)).hasMessageContaining("a.yaml:2:");
    assertThatThrownBy(() -> Spec.load(folder.resolve("b.yaml")))
        .hasMessageContaining("There is no file");
  }

  @Test
  void readsSwaggerFormsAndParameters(@TempDir Path folder) throws Exception {
    String swagger =
        """
        swagger: "2.0"
        host: localhost:81
        basePath: /v1
        paths:
          /notes/{id}:
            post:
              parameters:
                - {name: id, in: path, required: true, type: integer, minimum: 7}
                - {name: text, in: formData, required: true, type: string, default: a&b}
        """;
    Spec old = Spec.load(Files.writeString(folder.resolve("a.yaml"), swagger));
    Request request =
        new Draw(new Random(0), Draw.Style.EXAMPLES, resources.keys())
            .request(old.endpoints().get(0));
    assertThat(old.servers()).containsExactly("http://localhost:81/v1");
    assertThat(request.target()).isEqualTo("/notes/8");
    assertThat(request.payload()).contains("text=a%26b");
  }

  @ParameterizedTest
  @EnumSource(names = {"TYPICAL", "MINIMAL", "VARIED"})
  void eachSeedGivesAnotherValidObject(Draw.Style style) {
    List<Request> owners =
        IntStream.range(0, 40).mapToObj(seed -> draw("POST /owners", style, seed)).toList();
    assertThat(owners)
        .extracting(owner -> field(owner, "nif"))
        .doesNotHaveDuplicates()
        .allMatch(nif -> nif.matches("[12]\\d{8}"));
    assertThat(owners)
        .extracting(owner -> Integer.parseInt(field(owner, "age")))
        .allMatch(age -> age >= 18 && age < 120);
    assertThat(owners).noneMatch(owner -> owner.body().members().containsKey("id"));
    assertThat(draw("POST /owners", style, 7).payload()).isEqualTo(owners.get(7).payload());
  }

  @Test
  void writesAParameterInItsStyle() {
    assertThat(draw("GET /owners", Draw.Style.EXAMPLES, 0).target())
        .isEqualTo("/owners?tags=a%20b%2Cc");
  }

  @Test
  void eachInvalidValueBreaksTheConstraintThatItNames() {
    Request valid = draw("POST /owners", Draw.Style.EXAMPLES, 0);
    assertThat(Invalid.of(valid))
        .extracting(
            it ->
                it.slot().name()
                    + " "
                    + it.constraint()
                    + " "
                    + field(it.applyTo(valid), it.slot().name()))
        .containsExactly(
            "nif required null",
            "email format not valid",
            "age required null",
            "age minimum 17",
            "age exclusiveMaximum 120",
            "age type wrong type",
            "tier enum not valid");
  }

  @ParameterizedTest
  @CsvSource({
    "DELETE /owners/{nif}, POST /owners, Sent[slot=body nif]",
    "GET /pets/{petId}, POST /owners/{nif}/pets, Field[path=data.id]",
    "GET /chips/{number}, POST /owners/{nif}/pets, Field[path=data.chip]",
    "POST /visits, POST /owners/{nif}/pets, Field[path=data.id]"
  })
  void findsWhereAnIdComesFrom(String consumer, String producer, String carrier) {
    Need.Source source = resources.needs(endpoint(consumer)).get(0).sources().get(0);
    assertThat(source.producer()).hasToString(producer);
    assertThat(source.carriers().get(0)).hasToString(carrier);
  }

  @Test
  void takesAnIdFromTheLocation() {
    Request sent = draw("POST /visits", Draw.Style.TYPICAL, 0);
    assertThat(
            new Carrier.Location()
                .find(sent, Json.NULL, name -> Optional.of("/visits/a%20b?x=1"))
                .map(Json::text))
        .contains("a b");
  }

  @Test
  void aBodyRepeatsTheKeyInItsPath() {
    assertThat(resources.mirrors(endpoint("PUT /owners/{nif}"))).hasToString("{body nif=path nif}");
    assertThat(resources.createdBy(endpoint("POST /owners")).flatMap(Resource::delete))
        .contains(endpoint("DELETE /owners/{nif}"));
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void noValueIsCalledInvalidUnlessItIsKnownToBe(@TempDir Path folder) throws Exception {
    String odd =
        """
    openapi: 3.0.3
    paths: {/a: {get: {parameters: [
      {name: n, in: query, schema: {type: string, minimum: 1}},
      {name: slow, in: query, schema: {type: string, minLength: 90, pattern: '^(.*){20}!!$|^[^n]'}}]}}}
    """;
    Endpoint get = Spec.load(Files.writeString(folder.resolve("a.yaml"), odd)).endpoints().get(0);

    assertThat(Invalid.of(new Request(get, Map.of(), Json.NULL)))
        .extracting(Invalid::constraint)
        .containsExactly("minLength");
  }
}
