package io.antigen.runtime.code;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.suite.Sharing;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The classes here are only read. They are abstract so that JUnit does not run them. */
class RepeatableTest {
  private static final ProjectCode CODE = ProjectCode.read(ProjectCode.classpath()).orElseThrow();

  abstract static class LogsIn {
    static String token;

    @BeforeAll
    static void logIn() {
      token = given().post("/login").path("token");
    }
  }

  abstract static class ReadsTheToken extends LogsIn {
    @ParameterizedTest
    @ValueSource(ints = 1)
    void reads(int id) {
      given().header("Token", token).get("/orders/" + id).then().statusCode(200);
    }
  }

  abstract static class CopiesASpecification {
    static RequestSpecification api;

    @BeforeAll
    static void setUp() {
      RestAssured.baseURI = "http://localhost";
      api = given().port(1);
    }

    @Test
    void reads() {
      given(api).get("/");
    }
  }

  abstract static class ChangesTheSpecification extends CopiesASpecification {
    @Test
    void changes() {
      api.queryParam("page", 1).get("/");
    }
  }

  abstract static class SpoilsTheToken extends LogsIn {
    @Test
    void logsOut() {
      List.of(1).forEach(each -> forget());
    }

    private static void forget() {
      token = null;
    }
  }

  abstract static class ChecksAtTheEnd {
    static final List<Object> SEEN = new ArrayList<>();

    @Test
    void collects() {
      SEEN.add(given().get("/").path("id"));
    }

    @AfterAll
    static void checks() {
      assertThat(SEEN).doesNotContainNull();
    }
  }

  abstract static class HasAHook extends LogsIn {
    @BeforeEach
    void before() {
      hook();
    }

    void hook() {}
  }

  abstract static class OverridesTheHook extends HasAHook {
    @Override
    void hook() {
      token = "";
    }
  }

  @SuppressWarnings("ImmutableEnumChecker")
  enum Context {
    CURRENT;
    Integer last;
  }

  abstract static class KeepsStateInAnEnum {
    @BeforeAll
    static void reset() {
      Context.CURRENT.last = null;
    }

    @Test
    void notes() {
      Context.CURRENT.last = 1;
    }
  }

  abstract static class SeedsItsDice {
    static final Random DICE = new Random();

    @BeforeAll
    static void seed() {
      DICE.setSeed(1);
    }

    @Test
    void rolls() {
      given().get("/" + DICE.nextInt());
    }
  }

  abstract static class HasTwoNamesForAList {
    static final List<Object> SEEN = new ArrayList<>();
    static final Collection<Object> ALIAS = SEEN;

    @Test
    void collects() {
      ALIAS.add(1);
    }

    @AfterAll
    static void checks() {
      assertThat(SEEN).isNotEmpty();
    }
  }

  abstract static class PassesAProperty {
    @Test
    void sets() {
      System.setProperty("seen", "1");
    }

    @AfterAll
    static void checks() {
      assertThat(System.getProperty("seen")).isNotNull();
    }
  }

  abstract static class SharesAFile {
    @BeforeAll
    static void empties() throws IOException {
      Files.writeString(Path.of("seen"), "");
    }

    @Test
    void appends() throws IOException {
      Files.writeString(Path.of("seen"), "x", StandardOpenOption.APPEND);
    }
  }

  abstract static class LeavesAFilter {
    @BeforeAll
    static void installs() {
      RestAssured.filters((request, response, chain) -> chain.next(request, response));
    }
  }

  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  abstract static class SharesAnInstance {}

  static class Verifier implements AfterAllCallback {
    @Override
    public void afterAll(ExtensionContext context) {}
  }

  @ExtendWith(Verifier.class)
  abstract static class HasAnExtension {}

  @ParameterizedTest
  @ValueSource(classes = {LogsIn.class, ReadsTheToken.class, CopiesASpecification.class})
  void aSetUpThatTheTestsOnlyReadIsShared(Class<?> type) {
    assertThat(new TestClass(CODE, List.of(type)).sharing()).isNotEqualTo(Sharing.NONE);
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        ChangesTheSpecification.class,
        SpoilsTheToken.class,
        ChecksAtTheEnd.class,
        OverridesTheHook.class,
        KeepsStateInAnEnum.class,
        SeedsItsDice.class,
        HasTwoNamesForAList.class,
        PassesAProperty.class,
        SharesAFile.class,
        LeavesAFilter.class,
        SharesAnInstance.class,
        HasAnExtension.class
      })
  void aSetUpThatATestMayDisturbIsNot(Class<?> type) {
    assertThat(new TestClass(CODE, List.of(type)).sharing()).isEqualTo(Sharing.NONE);
  }
}
