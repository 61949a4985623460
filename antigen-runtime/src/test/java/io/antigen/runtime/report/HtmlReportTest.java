package io.antigen.runtime.report;

import static io.antigen.runtime.report.Results.CAUGHT;
import static io.antigen.runtime.report.Results.ESCAPED;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.antigen.runtime.disk.Disk;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.verdict.Gate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The page, in a real browser. */
@Timeout(120)
class HtmlReportTest {
  private static final String OPEN_ALL =
      "document.querySelectorAll('details').forEach(node => node.open = true), new Promise(done => setTimeout(() => setTimeout(done)))";
  private static final String BACKGROUND = "getComputedStyle(document.body).backgroundColor";
  private static final String FOCUSED = "document.activeElement.innerText";

  private static @Nullable Browser started;

  @TempDir Path folder;

  private static Browser browser() {
    return requireNonNull(started);
  }

  @BeforeAll
  static void start() throws Exception {
    assumeTrue(Browser.find().isPresent(), "Skipped: there is no chromium on the PATH");
    Path profile = Path.of("target", "chromium").toAbsolutePath();
    Disk.deleteTree(profile);
    started = new Browser(Browser.find().orElseThrow(), profile);
  }

  @AfterAll
  static void stop() {
    if (started != null) {
      started.close();
    }
  }

  @AfterEach
  void thePageHadNoErrorAndAskedForNothing() {
    assertThat(browser().complaints).isEmpty();
    assertThat(browser().requests)
        .containsExactly(new ReportFolder(folder).html().toUri().toString());
  }

  private Browser open(Results results, int width, String colorScheme) throws IOException {
    results.publish(folder, "build");
    browser().open(new ReportFolder(folder).html(), width, colorScheme);
    return browser();
  }

  private static Results shop() {
    return new Results()
        .tried("total", "OrdersTest.reads", ESCAPED)
        .fix("total", "OrdersTest.reads", ".body(\"total\", greaterThan(0))", 0)
        .tried("status", "OrdersTest.reads", CAUGHT)
        .tried("status", "OrdersTest.skims", ESCAPED)
        .on("GET /users", Rule.Origin.SPEC)
        .tried("age.minimum", "UsersTest.lists", ESCAPED)
        .tried("age.type", "UsersTest.lists", ESCAPED)
        .tried("name.type", "UsersTest.lists", CAUGHT);
  }

  private static void choose(Browser page, String select, String value) {
    page.value(
        "{ const box = document.getElementById('%s'); box.value = '%s'; box.dispatchEvent(new Event('change')); }"
            .formatted(select, value));
  }

  @Test
  void gapsComeFirstEachWithItsChangeAndItsFix() throws IOException {
    Browser page = open(shop(), 1200, "light");

    assertThat(page.texts(".card .name")).containsExactly("total", "age: minimum, type");
    assertThat(page.texts(".diff mark")).containsExactly("5", "0");
    assertThat(page.texts(".fix"))
        .singleElement()
        .asString()
        .contains("OrdersTest.reads at OrdersTest.java:41", ".body(\"total\", greaterThan(0))");
  }

  @Test
  void searchAndFiltersNarrowEveryView() throws IOException {
    Browser page = open(shop(), 1200, "light");

    choose(page, "origin", "declared");
    assertThat(page.texts(".card .name")).containsExactly("total");
    choose(page, "origin", "");
    page.press("/", "U", "s", "e", "r", "s");
    assertThat(page.texts(".card .name")).containsExactly("age: minimum, type");

    page.value("document.getElementById('tab-endpoints').click()");
    choose(page, "status", "guarded");
    assertThat(page.texts("#panel td:first-child b")).containsExactly("name.type");
    page.value("document.getElementById('tab-tests').click()");
    assertThat(page.texts("#panel td:first-child"))
        .singleElement()
        .asString()
        .startsWith("UsersTest.lists");
  }

  @Test
  void aBaselineTellsNewGapsFromAcceptedOnes() throws IOException {
    Browser page =
        open(
            shop()
                .under(
                    new Gate(
                        null, "antigen-baseline 1\nGET /orders/{id} total atBound (declared)")),
            1200,
            "light");

    assertThat(page.texts(".card .tag:first-child")).containsExactly("new", "accepted");
    assertThat(page.texts("#gate").get(0)).startsWith("Gate failed.");
    choose(page, "status", "new_gap");
    assertThat(page.texts(".card .name")).containsExactly("age: minimum, type");
  }

  @Test
  void theKeyboardReachesTheViewsTheCardsAndTheCells() throws IOException {
    Browser page = open(shop(), 1200, "light");

    page.press("j", "j");
    assertThat(page.value(FOCUSED)).contains("age: minimum");
    page.press("4");
    assertThat(page.texts("#panel tbody tr").get(0))
        .contains("OrdersTest.skims", "catches nothing");
    page.press("2", "ArrowRight", "j", "j", "Enter");
    page.value("new Promise(done => setTimeout(done))");
    page.press("Tab", "ArrowRight");
    assertThat(page.texts(".detail").get(1))
        .contains("OrdersTest.reads, status", "failed at OrdersTest.java:9: expected 5");
    page.press("ArrowDown");
    assertThat(page.texts(".detail").get(1)).contains("OrdersTest.skims", "still passed");
  }

  @Test
  void itIsDarkWhenTheSystemIsUntilTheReaderSwitches() throws IOException {
    Browser page = open(shop(), 1200, "dark");
    assertThat(page.value(BACKGROUND)).isEqualTo("rgb(18, 21, 25)");

    page.press("Tab", "Enter");
    assertThat(page.value(BACKGROUND)).isEqualTo("rgb(245, 246, 248)");
  }

  @Test
  void markupStaysTextInEveryViewAndNoneIsWiderThanAPhone() throws IOException {
    String markup = "</script><!--<script><img src=x onerror=\"document.title='run'\">\u2028${x}";
    Browser page = open(Results.saying(markup), 380, "light");

    for (String view : List.of("1", "2", "3", "4", "5")) {
      page.press(view);
      page.value(OPEN_ALL);
      assertThat(page.value("document.getElementById('panel').textContent")).contains(markup);
      assertThat(
              page.value(
                  "[document.title, document.images.length, document.scripts.length, document.documentElement.scrollWidth <= 380].join()"))
          .isEqualTo("Antigen report,0,2,true");
    }
    assertThat(page.texts("#panel").get(0))
        .contains("Untested operations", "404 untested", "200 × 2");
  }

  @Test
  void thePolicyStopsAnyOtherScriptOrStyle() throws IOException {
    Browser page = open(shop(), 1200, "light");
    Path file = new ReportFolder(folder).html();
    Files.writeString(
        file,
        Files.readString(file).replace("<main>", "<script>document.title = 'run'</script><main>"));

    page.open(file, 1200, "light");

    assertThat(page.value("document.title")).isEqualTo("Antigen report");
    assertThat(page.complaints).singleElement().asString().contains("Content Security Policy");
    page.complaints.clear();
  }

  @Test
  void aLargeRunIsDrawnAPageAtATime() throws IOException {
    Results results = new Results().on("GET /things", Rule.Origin.SPEC);
    for (int test = 0; test < 1_000; test++) {
      for (int fault = 0; fault < 20; fault++) {
        results.tried(
            "field" + fault + ".type",
            "ThingsTest.reads" + test,
            fault % 2 == 0 ? CAUGHT : ESCAPED);
      }
    }
    for (int rule = 0; rule < 3_000; rule++) {
      results
          .on("GET /other" + rule / 30, Rule.Origin.SPEC)
          .tried("field" + rule + ".type", "OtherTest.reads", rule % 30 < 20 ? CAUGHT : ESCAPED);
    }
    Browser page = open(results, 1200, "light");

    assertThat(page.texts("#found")).containsExactly("1,010 gaps");
    page.value("document.querySelector('#panel > div > .more').click()");
    assertThat(page.texts("article")).hasSize(50);
    for (String view : List.of("1", "2", "4", "3")) {
      page.press(view);
      assertThat(Integer.parseInt(page.value("document.querySelectorAll('*').length")))
          .isLessThan(5_000);
    }
    page.press("/", "r", "e", "a", "d", "s", "9", "9", "9");
    assertThat(page.texts(".matrix tbody th")).containsExactly("ThingsTest.reads999");
  }
}
