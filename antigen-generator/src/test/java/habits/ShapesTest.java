package habits;

import static habits.Api.check;
import static habits.Api.count;
import static habits.Api.thing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.restassured.response.Response;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.api.junit.jupiter.SoftAssertionsExtension;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shapes that a JUnit test can have. */
class ShapesTest extends Inheritable {
  @Override
  void read() {
    check(thing("inherited-strong"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"parameter-weak", "parameter-strong"})
  void parameterized(String kind) {
    assertThat(count(kind)).isGreaterThan(kind.endsWith("strong") ? 0 : -1);
  }

  @RepeatedTest(2)
  void repeated() {
    check(thing("repeated"));
  }

  @TestFactory
  Stream<DynamicTest> dynamic() {
    Response fetchedByTheFactory = thing("factory");
    return Stream.of(
        dynamicTest("own", () -> check(thing("dynamic"))),
        dynamicTest("shared", () -> check(fetchedByTheFactory)));
  }

  @Test
  @ExtendWith(SoftAssertionsExtension.class)
  void failsLate(SoftAssertions softly) {
    softly.assertThat(count("late")).isEqualTo(5);
  }

  @Test
  void prints() {
    System.out.println("printed by a test");
    assertThat(thing("printed").<String>path("name")).isEqualTo("anvil");
  }

  @Test
  void makesNoRequest() {
    Events.note("a test without a request ran");
  }

  @Nested
  class Inner {
    @Test
    void nested() {
      check(thing("nested"));
    }
  }
}
