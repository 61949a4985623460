package habits;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.parallel.Isolated;

/** A replay must not be credited with comparing a response with its own recorded twin. */
@Isolated
@TestMethodOrder(MethodOrderer.MethodName.class)
class RememberingTest {
  private static Integer first;
  private static Tally firstTally;
  private static boolean isSeeded;

  /** It has no {@code equals}. */
  private static final class Tally {
    int count;
  }

  private static final class Seen {
    static final Pattern HYPHEN = Pattern.compile("-");
    static final Map<String, Integer> COUNTS = new HashMap<>();

    static void same(String kind, int count) {
      assertEquals(COUNTS.computeIfAbsent(HYPHEN.split(kind, 2)[0], key -> count), count);
    }
  }

  /** Its limit is equal to the count by chance. */
  private static final class Tenant {
    static String announced;
    private static Tenant only;
    final String name = UUID.randomUUID().toString();
    final Integer limit = Integer.getInteger("habits.limit", 5);

    static Tenant get() {
      if (only == null) {
        only = new Tenant();
        announced = only.name;
      }
      assertEquals(5, only.limit);
      return only;
    }
  }

  private static void seedOnce() {
    if (!isSeeded) {
      isSeeded = true;
      Events.note("seeded");
    }
  }

  @Test
  void aKeepsItInAField() {
    int count = Api.count("first-seen");
    if (first == null) {
      first = count;
    }
    assertEquals(first, count);
  }

  @Test
  void aKeepsItInAnObject() {
    Tally tally = new Tally();
    tally.count = Api.count("tally-seen");
    if (firstTally == null) {
      firstTally = tally;
    }
    assertEquals(firstTally.count, tally.count);
  }

  @Test
  void bKeepsItInAMap() {
    Seen.same("once-seen", Api.count("once-seen"));
  }

  @Test
  void cKeepsItForTheNext() {
    Seen.same("twice-seen", Api.count("twice-seen"));
  }

  @Test
  void dComparesWithTheOneBefore() {
    Seen.same("twice-again", Api.count("twice-again"));
  }

  @Test
  void dMakesASingletonThatSetsMore() {
    assertEquals(Tenant.get().name, Tenant.announced);
    Api.check(Api.thing("with-a-tenant"));
  }

  @Test
  void eSetsUpOnlyOnce() {
    seedOnce();
    Api.check(Api.thing("after-seeding"));
  }
}
