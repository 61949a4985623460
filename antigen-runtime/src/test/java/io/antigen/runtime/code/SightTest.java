package io.antigen.runtime.code;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.withArgs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasKey;

import com.google.common.base.Joiner;
import io.antigen.runtime.json.FieldPath;
import io.restassured.builder.ResponseSpecBuilder;
import io.restassured.matcher.RestAssuredMatchers;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SightTest {
  private static final ProjectCode CODE = ProjectCode.read(ProjectCode.classpath()).orElseThrow();
  static final List<String> FIELDS =
      List.of("id", "name", "owner.id", "owner.name", "lines[0].sum");

  interface Check {
    void on(Response response);
  }

  static class NameCheck implements Check {
    @Override
    public void on(Response response) {
      response.then().body("name", equalTo("x"));
    }
  }

  /** It is only read, and is abstract so that JUnit does not run it. */
  abstract static class Tests {
    Check injected;
    String field;

    @Test
    void status() {
      get("/").then().log().all().statusCode(200).header("ETag", "1");
    }

    @Test
    void onePath() {
      get("/").then().body("id", equalTo(1));
    }

    @Test
    void pairs() {
      get("/").then().body("id", equalTo(1), "owner.name", equalTo("x"), "name", equalTo(""));
    }

    @Test
    void anObject() {
      get("/").jsonPath().getMap("owner");
    }

    @Test
    void aClosure() {
      get("/").then().extract().path("lines.findAll { it.sum > 1 }.size()");
    }

    @Test
    void anArgument() {
      get("/").then().body("owner.%s", withArgs("id"), equalTo(1));
    }

    @Test
    void aHelper() {
      injected.on(get("/"));
    }

    @Test
    void aLibrary() {
      field = Joiner.on("").join(List.of(get("/")));
    }

    @Test
    void theRoot() {
      get("/").then().body("$", hasKey("id"));
    }

    @Test
    void theFirst() {
      get("/").path("first.id");
    }

    @Test
    void theSize() {
      get("/").then().body("size()", equalTo(4));
    }

    @Test
    void theText() {
      get("/").then().body(containsString("x"));
    }

    @Test
    void anObjectMapper() {
      get("/").as(Map.class);
    }

    @Test
    void aMethodReference() {
      Stream.of(get("/")).map(Response::asString).forEach(System.out::println);
    }

    @Test
    void aVariable() {
      get("/").then().body(field, equalTo(1));
    }

    @Test
    void aVariableInPairs() {
      get("/").then().body("id", equalTo(1), field, equalTo(1));
    }

    @Test
    void eitherPath() {
      get("/").then().body(field == null ? "id" : "name", equalTo(1));
    }

    @Test
    void aRootPath() {
      get("/").then().rootPath("owner").body("id", equalTo(1));
    }

    @Test
    void theLength() {
      get("/").then().header("content-length", "12");
    }

    @Test
    void anotherField() {
      get("/").then().body("id", RestAssuredMatchers.equalToPath("owner.id"));
    }

    @Test
    void aSpecification() {
      get("/").then().spec(new ResponseSpecBuilder().expectBody("name", equalTo("")).build());
    }
  }

  abstract static class ChecksAfterEach extends Tests {
    @AfterEach
    void after() {
      get("/").path("name");
    }
  }

  static List<String> seen(Class<?> type, String method) {
    Optional<Sight> sight = new TestClass(CODE, List.of(type)).sight(Set.of(method));
    return FIELDS.stream()
        .filter(field -> sight.filter(narrow -> narrow.misses(FieldPath.parse(field))).isEmpty())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "status, ''",
    "onePath, id",
    "pairs, id name owner.name",
    "anObject, owner.id owner.name",
    "aClosure, lines[0].sum",
    "anArgument, owner.id owner.name",
    "aHelper, name"
  })
  void aTestSeesWhatItsPathsLeadTo(String method, String fields) {
    assertThat(String.join(" ", seen(Tests.class, method))).isEqualTo(fields);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "aLibrary",
        "theFirst",
        "theRoot",
        "theSize",
        "theText",
        "anObjectMapper",
        "aMethodReference",
        "aVariable",
        "aVariableInPairs",
        "eitherPath",
        "aRootPath",
        "theLength",
        "anotherField",
        "aSpecification",
        "noSuchMethod"
      })
  void inDoubtATestSeesEverything(String method) {
    assertThat(seen(Tests.class, method)).isEqualTo(FIELDS);
  }

  @Test
  void aTestSeesWhatItsLifecycleDoes() {
    assertThat(seen(ChecksAfterEach.class, "onePath")).containsExactly("id", "name");
  }
}
