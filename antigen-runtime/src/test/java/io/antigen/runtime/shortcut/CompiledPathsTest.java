package io.antigen.runtime.shortcut;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.restassured.path.json.JsonPath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompiledPathsTest {
  private static final List<String> BODIES =
      List.of("{\"a\":[{\"n\":1},{\"n\":5}],\"b-c\":1.5}", "{\"a\":[],\"b-c\":null}", "{\"a\":7}");

  private static List<String> evaluate(String path) {
    List<String> results = new ArrayList<>();
    for (String body : BODIES) {
      Throwable thrown =
          catchThrowable(
              () ->
                  results.add(
                      String.valueOf(JsonPath.from(body).param("least", 2).<Object>get(path))));
      results.add(thrown == null ? "returned" : thrown.toString());
    }
    return results;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.n",
        "a[0].n",
        "b-c",
        "x.y.z",
        "a.findAll { it.n > least }.n",
        "a.find { it.n > undefined }",
        "a.size()",
        "a[",
        "a.nonsense()"
      })
  void aPathGivesWhatItWouldWithoutTheShortcut(String path) {
    List<String> plain = evaluate(path);
    Runnable undo = ShellPaths.install();
    try {
      assertThat(evaluate(path)).isEqualTo(plain);
    } finally {
      undo.run();
    }
  }

  @Test
  void aPathIsCompiledOnceUntilThatIsUndone() {
    Supplier<Object> script = () -> JsonPath.from("{\"a\":1}").get("a.with { owner.getClass() }");
    Runnable undo = ShellPaths.install();
    try {
      assertThat(script.get()).isSameAs(script.get());
    } finally {
      undo.run();
    }
    assertThat(script.get()).isNotSameAs(script.get());
  }
}
