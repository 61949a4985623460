package io.antigen.runtime.rule;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Formula.Truth;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** The forms here are regular expressions, so they do not lean on the code under test. */
class FaultPropertiesTest {
  private static final String SEED = "20270102";

  /** A way to write the points of a line, and what all that it writes look like. */
  record Form(String regex, Function<Integer, String> write) {}

  /** A rule that holds for a value, in a body that has awkward text around it. */
  record Case(Form form, String before, String value, String after, Formula formula) {
    List<Fault> faults() {
      return formula.faults(Set.of(Quantifier.ALL));
    }

    Json broken(Fault fault) {
      return fault
          .applyTo(Json.parse(before + value + after), Quantifier.ALL)
          .orElseThrow()
          .after();
    }
  }

  private static Form time(String pattern, String regex, int offsetHours, long stepMillis) {
    DateTimeFormatter format = DateTimeFormatter.ofPattern("'\"'" + pattern + "'\"'");
    Instant origin = Instant.parse("2024-02-28T00:00:00Z");
    return new Form(
        '"' + regex + '"',
        n ->
            format.format(
                origin.plusMillis(n * stepMillis).atOffset(ZoneOffset.ofHours(offsetHours))));
  }

  private static final String DATE = "\\d{4}-\\d\\d-\\d\\d";
  private static final List<Form> ORDERED =
      List.of(
          new Form("-?\\d+", String::valueOf),
          new Form("\\d{19}", n -> String.valueOf(4_000_000_000_000_000_000L + n)),
          new Form("-?\\d+\\.\\d{3}", n -> BigDecimal.valueOf(n, 3).toPlainString()),
          new Form(
              "\"-?\\d+\\.\\d{2}\"", n -> '"' + BigDecimal.valueOf(n, 2).toPlainString() + '"'),
          time("uuuu-MM-dd", DATE, 0, 86_400_000),
          time("uuuu-MM-dd'T'HH:mm:ssXXX", DATE + "T[\\d:]{8}-05:00", -5, 1000),
          time("uuuu-MM-dd'T'HH:mm:ss.SSSX", DATE + "T[\\d:]{8}\\.\\d{3}Z", 0, 1),
          time("uuuu-MM-dd HH:mm", DATE + " \\d\\d:\\d\\d", 0, 60_000));
  private static final List<Form> UNORDERED =
      List.of(
          new Form(
              "\"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\"",
              n -> "\"" + UUID.nameUUIDFromBytes(n.toString().getBytes(UTF_8)) + "\""),
          new Form(
              "\"[A-Z]{2}\"",
              n ->
                  "\""
                      + (char) ('A' + Math.floorMod(n / 26, 26))
                      + (char) ('A' + Math.floorMod(n, 26))
                      + "\""));

  @Provide
  Arbitrary<Case> cases() {
    Arbitrary<String> noise =
        Arbitraries.strings()
            .withChars("\"\\{}[],: é東\n")
            .ofMaxLength(8)
            .map(text -> Json.string(text).toString());
    Arbitrary<String> blank = Arbitraries.of("", " ", "\r\n\t");
    Arbitrary<Operator> operators =
        Arbitraries.of(Operator.class).filter(operator -> operator.takes().isOfField());
    return operators.flatMap(
        operator ->
            Combinators.combine(
                    Arbitraries.of(
                        operator.takes() == Operator.Takes.BOUND
                            ? ORDERED
                            : Stream.concat(ORDERED.stream(), UNORDERED.stream()).toList()),
                    Arbitraries.integers().between(-5000, 5000),
                    Arbitraries.integers().between(1, 20),
                    Arbitraries.of(true, false),
                    noise,
                    blank)
                .as(
                    (form, point, distance, byReference, text, gap) ->
                        example(operator, form, point, distance, byReference, text, gap)));
  }

  private static Case example(
      Operator operator,
      Form form,
      int point,
      int distance,
      boolean byReference,
      String text,
      String gap) {
    int[] points =
        switch (operator) {
          case GREATER_THAN, GREATER_THAN_OR_EQUAL, NOT_EQUALS -> new int[] {point - distance};
          case LESS_THAN, LESS_THAN_OR_EQUAL -> new int[] {point + distance};
          case IN -> new int[] {point + 1, point, point + 2};
          case NOT_IN -> new int[] {point + distance, point - distance};
          default -> new int[] {point};
        };
    String[] operands = Arrays.stream(points).mapToObj(form.write()::apply).toArray(String[]::new);
    String before = gap + "{" + text + ":1.0e2,\"a\":[" + gap + "0,{\"v\"" + gap + ":" + gap;
    String after =
        gap + "}],\"other\":" + operands[0] + ",\"big\":9007199254740993,\"t\":" + text + "}" + gap;
    if (byReference) {
      operands[0] = "$.other";
    }
    return new Case(
        form,
        before,
        form.write().apply(point),
        after,
        Formula.that(Formulas.clause("a[1].v", operator, operands)));
  }

  @Property(seed = SEED)
  void everyFaultBreaksItsRule(@ForAll("cases") Case example) {
    assertThat(example.faults())
        .isNotEmpty()
        .allSatisfy(
            fault ->
                assertThat(example.formula().check(example.broken(fault), Quantifier.ALL))
                    .isEqualTo(Truth.BROKEN));
  }

  @Property(seed = SEED)
  void everyFaultKeepsTheFormAndChangesNothingElse(@ForAll("cases") Case example) {
    String expected =
        Pattern.quote(example.before()) + example.form().regex() + Pattern.quote(example.after());
    assertThat(example.faults())
        .isNotEmpty()
        .allSatisfy(fault -> assertThat(example.broken(fault).document()).matches(expected));
  }

  @Property(seed = SEED)
  void theFaultsOfARuleDiffer(@ForAll("cases") Case example) {
    assertThat(example.faults().stream().map(fault -> example.broken(fault).document()))
        .doesNotHaveDuplicates();
    assertThat(example.faults().stream().map(Fault::name)).doesNotHaveDuplicates();
  }

  @Property(seed = SEED)
  void aFaultOfPresenceTouchesOnlyItsMember(@ForAll("cases") Case example) {
    Formula required = Formula.that(Formulas.clause("a[1].v", Operator.IS_NOT_NULL));
    String withoutKey = example.before().substring(0, example.before().lastIndexOf("\"v\""));
    assertThat(Formulas.lies(required, example.before() + example.value() + example.after()))
        .containsExactly(example.before() + "null" + example.after(), withoutKey + example.after());
  }
}
