package habits;

import static habits.Api.check;
import static habits.Api.thing;

import io.restassured.response.Response;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What is fetched once for a whole run. */
@ExtendWith(LogInOnce.class)
class CachingTest {
  private static final class Lazy {
    static final Response THING = thing("static");
  }

  @Test
  void checksAResponseThatIsNeverFetchedAgain() {
    check(Lazy.THING);
  }

  @Test
  void first() {
    check(thing("logged-in-first"));
  }

  @Test
  void second() {
    check(thing("logged-in-second"));
  }
}
