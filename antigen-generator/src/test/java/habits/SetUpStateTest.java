package habits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import io.restassured.response.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** A shortcut that was taken here would change a verdict. */
class SetUpStateTest {
  @Nested
  class ChecksOnce {
    static boolean checked;

    @BeforeAll
    static void reset() {
      checked = false;
    }

    @Test
    void checks() {
      var response = Api.thing("checked-once");
      if (!checked) {
        checked = true;
        Api.check(response);
      }
    }
  }

  @Nested
  class ChecksAtTheEnd {
    static final List<Integer> COUNTS = new ArrayList<>();

    @BeforeAll
    static void reset() {
      COUNTS.clear();
    }

    @Test
    void collects() {
      COUNTS.add(Api.count("collected"));
    }

    @AfterAll
    static void checks() {
      assertThat(COUNTS).containsOnly(5);
    }
  }

  /** It is set by code that nothing in this class leads to. */
  static Consumer<Response> plugIn;

  @Test
  void checksThroughAPlugIn() {
    plugIn.accept(Api.thing("plugged-in"));
  }

  @Test
  void checksInAFilter() {
    Api.api()
        .filter(
            (request, expected, chain) -> {
              var response = chain.next(request, expected);
              response.then().body("count", equalTo(5));
              return response;
            })
        .get("/things/filtered");
  }
}
