package io.antigen.runtime.json;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.rule.Operand;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FieldPathFuzzTest {
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "$",
            "$.",
            ".",
            "a",
            "é東",
            "[",
            "]",
            "[*]",
            "[0]",
            "[99999999999]",
            "*",
            "'",
            "\"",
            "['a.b']",
            "[\"'\"]",
            "['']",
            " ",
            "\n",
            "\\",
            "$request.",
            "body",
            "query")
        .list()
        .ofMaxSize(7)
        .map(pieces -> String.join("", pieces));
  }

  private static <T> void isRefusedOrReadsBackAsItPrints(String text, Function<String, T> parser) {
    T parsed;
    try {
      parsed = parser.apply(text);
    } catch (IllegalArgumentException refusal) {
      assertThat(refusal).hasMessageContaining("Write it like");
      return;
    }
    assertThat(parser.apply(parsed.toString())).isEqualTo(parsed);
  }

  @Property(seed = "20270102", tries = 5_000)
  void aField(@ForAll("texts") String text) {
    isRefusedOrReadsBackAsItPrints(text, FieldPath::parse);
  }

  @Property(seed = "20270102", tries = 5_000)
  void aPartOfTheRequest(@ForAll("texts") String text) {
    isRefusedOrReadsBackAsItPrints("$request.body" + text, Operand::sent);
  }
}
