package io.antigen.processor.source;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Position;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Quantifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FormulaFuzzTest {
  private static final List<String> SOUND =
      List.of(
          "for r in response_body(GET /rooms) :- response_body(GET /rooms/{r.id}/guests).length <= r.beds",
          "response_body(this).n == previous(response_body(GET /a/request_body(this){id}).n) - 1 => !(T || response_code(this) != 200)",
          "exists a, b in response_body(this).items : a.name == \"x\" && b{n} > -1.5 && path_param(this[0]) != null");
  private static final List<String> PIECES =
      List.of(
          "(",
          ")",
          "{",
          "}",
          "[",
          "]",
          ".",
          "!",
          "&&",
          "=>",
          "==",
          "<",
          "-",
          "\"",
          "'",
          "\\",
          " ",
          "\n",
          "for",
          "in",
          "GET /",
          "this",
          "null",
          "0",
          "9".repeat(1_200),
          "東",
          "😀",
          "%",
          "response_code(this)",
          "");
  private static final Json BODY = Json.parse("{\"n\":1,\"items\":[{\"name\":\"x\",\"n\":2}]}");

  /** Whatever is read must also be judged and broken without a crash. */
  @Test
  void aDamagedFormulaIsReadOrElseReported() {
    Random random = new Random(20270102);
    int read = 0;
    for (int round = 0; round < 3_000; round++) {
      StringBuilder text = new StringBuilder(SOUND.get(round % SOUND.size()));
      for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(4), PIECES.get(random.nextInt(PIECES.size())));
      }
      Diagnostics diagnostics = new Diagnostics();
      Optional<Written> written =
          Apostl.read(
              new Spec.Contract(text.toString(), Position.startOf(Path.of("none.yml"))),
              diagnostics);
      assertThat(diagnostics.hasErrors()).as("%s", text).isEqualTo(written.isEmpty());
      if (written.isPresent()) {
        read++;
        Formula formula = Formula.stating(written.get().statement());
        formula.faults(Set.of(Quantifier.ALL)).stream()
            .flatMap(fault -> fault.applyTo(BODY, Quantifier.ALL).stream())
            .filter(lie -> lie.status().isEmpty())
            .forEach(
                lie ->
                    assertThat(formula.check(lie.after(), Quantifier.ALL))
                        .as("%s", text)
                        .isEqualTo(Formula.Truth.BROKEN));
      }
    }
    assertThat(read).isBetween(100, 2_900);
  }
}
