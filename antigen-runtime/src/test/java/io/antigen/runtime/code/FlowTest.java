package io.antigen.runtime.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.restassured.RestAssured;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlowTest {
  /** It is only read, and is abstract so that JUnit does not run it. */
  abstract static class Tests {
    static final ObjectMapper JSON = new ObjectMapper();
    HttpClient client;
    HttpRequest request;
    JsonNode kept;
    String key;

    HttpResponse<String> send() throws Exception {
      return client.send(request, BodyHandlers.ofString());
    }

    JsonNode tree() throws Exception {
      HttpResponse<String> response = send();
      assertEquals(200, response.statusCode(), "It said " + response.body());
      return JSON.readTree(response.body());
    }

    static void checkName(long unused, JsonNode named) {
      assertEquals("x", named.path("name").asText());
    }

    @Test
    void status() throws Exception {
      assertEquals(Optional.of("1"), send().headers().firstValue("ETag"));
    }

    @Test
    void oneKey() throws Exception {
      System.out.println(send().body());
      assertEquals(1, tree().get("id").asInt());
    }

    @Test
    void aVariable() throws Exception {
      JsonNode owner = tree().get("owner");
      assertEquals(1, owner.get("id").asInt());
    }

    @Test
    void anObject() throws Exception {
      assertEquals(kept, tree().get("owner"));
    }

    @Test
    void anElement() throws Exception {
      assertEquals(1, tree().get("lines").get(0).get("sum").asInt());
    }

    @Test
    void aPointer() throws Exception {
      assertEquals(1, tree().at("/owner/id").asInt());
    }

    @Test
    void aHelper() throws Exception {
      checkName(1, tree().get("owner"));
    }

    @Test
    void aLambda() throws Exception {
      JsonNode all = tree();
      assertAll(() -> checkName(1, all));
    }

    @Test
    void eitherPart() throws Exception {
      JsonNode all = tree();
      checkName(1, key == null ? all : all.get("owner"));
    }

    @Test
    void aDemand() throws Exception {
      tree().required("id");
    }

    @Test
    void aDescent() throws Exception {
      JsonNode part = tree().get("owner");
      while (key == null) {
        part = part.get("id");
      }
    }

    @Test
    void restAssuredsText() throws Exception {
      assertEquals(1, JSON.readTree(RestAssured.get("/").asString()).get("id").asInt());
    }

    @Test
    void theText() throws Exception {
      assertEquals("{}", send().body());
    }

    @Test
    void theTextInASentence() throws Exception {
      assertEquals("It said {}", "It said " + send().body());
    }

    @Test
    void theTextWrapped() throws Exception {
      assertEquals(
          1, JSON.readTree("{\"data\":" + send().body() + "}").get("data").get("id").asInt());
    }

    @Test
    void anOwnStream() throws Exception {
      new PrintStream(new ByteArrayOutputStream(), true, UTF_8).println(send().body());
    }

    @ParameterizedTest
    @ValueSource(strings = "1")
    void aConvertedArgument(Order order) {
      assertEquals(kept, order.tree);
    }

    @Test
    void theSize() throws Exception {
      assertEquals(4, tree().size());
    }

    @Test
    void aComputedKey() throws Exception {
      assertEquals(1, tree().get(key).asInt());
    }

    @Test
    void aNumberInAPointer() throws Exception {
      assertEquals(1, tree().at("/lines/0/sum").asInt());
    }

    @Test
    void aField() throws Exception {
      kept = tree();
    }

    @Test
    void aList() throws Exception {
      assertEquals(1, List.of(tree()).get(0).get("id").asInt());
    }

    @Test
    void anObjectMapper() throws Exception {
      JSON.readValue(send().body(), Map.class);
    }

    @Test
    void aSupplier() throws Exception {
      JsonNode all = tree();
      Supplier<JsonNode> later = () -> all;
      kept = later.get();
    }

    @Test
    void anOwnInterface() throws Exception {
      Check check = any -> kept = any;
      check.on(tree());
    }

    @Test
    void aMethodReference() {
      client.sendAsync(request, BodyHandlers.ofString()).thenApply(HttpResponse::body).join();
    }

    @Test
    void anotherHandler() throws Exception {
      client.send(request, BodyHandlers.ofByteArrayConsumer(bytes -> {}));
    }

    @Test
    void theLength() throws Exception {
      assertEquals(Optional.of("1"), send().headers().firstValue("Content-Length"));
    }

    @Test
    void allHeaders() throws Exception {
      assertEquals(Map.of(), send().headers().map());
    }
  }

  static class Order {
    final JsonNode tree;

    Order(String id) throws IOException {
      tree = Tests.JSON.readTree(RestAssured.get("/" + id).asString());
    }
  }

  abstract static class TakesItsArgumentsFromTheApi {
    static JsonNode lines() throws IOException {
      return Tests.JSON.readTree(RestAssured.get("/").asString()).get("lines");
    }

    @ParameterizedTest
    @MethodSource("lines")
    void checks(JsonNode line) {
      assertEquals(1, line.get("sum").asInt());
    }
  }

  @Test
  void aTestSeesWhatASourceHandsToJunit() {
    assertThat(SightTest.seen(TakesItsArgumentsFromTheApi.class, "checks"))
        .containsExactly("lines[0].sum");
  }

  interface Check {
    void on(JsonNode tree);
  }

  @ParameterizedTest
  @CsvSource({
    "status, ''",
    "oneKey, id",
    "aVariable, owner.id",
    "anObject, owner.id owner.name",
    "anElement, lines[0].sum",
    "aPointer, owner.id",
    "aHelper, owner.name",
    "aLambda, name",
    "eitherPart, name owner.name",
    "aDemand, id",
    "aDescent, owner.id",
    "restAssuredsText, id"
  })
  void aTestSeesWhatItsKeysLeadTo(String method, String fields) {
    assertThat(String.join(" ", SightTest.seen(Tests.class, method))).isEqualTo(fields);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "theText",
        "theTextInASentence",
        "theTextWrapped",
        "anOwnStream",
        "aConvertedArgument",
        "theSize",
        "aComputedKey",
        "aNumberInAPointer",
        "aField",
        "aList",
        "anObjectMapper",
        "aSupplier",
        "anOwnInterface",
        "aMethodReference",
        "anotherHandler",
        "theLength",
        "allHeaders"
      })
  void inDoubtATestSeesEverything(String method) {
    assertThat(SightTest.seen(Tests.class, method)).isEqualTo(SightTest.FIELDS);
  }
}
