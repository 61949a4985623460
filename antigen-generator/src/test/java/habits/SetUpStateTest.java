package habits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** What these classes do goes differently if a fault's replay does not begin with their set-up. */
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
