package io.antigen.runtime.fix;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Values;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Stream;

/** What RestAssured is to check, so that no fault of one clause gets past it. */
sealed interface Assertion permits InvariantAssertion, ContractAssertion {
  /** The assertion in Hamcrest's matchers, if it is a simple one. */
  Optional<String> plain() throws Check.Unsayable;

  /** A condition about the body, in Groovy. */
  String condition() throws Check.Unsayable;

  /** The code to paste, if the response alone can show that the clause is broken. */
  static Optional<String> write(Gap gap) {
    if (gap.lie().status().isPresent()) {
      return Optional.of(".statusCode(" + gap.seen().status() + ")");
    }
    if (gap.lie().contentType().isPresent()) {
      return Optional.of(".contentType(" + Literals.java(gap.seen().contentType()) + ")");
    }
    // RestAssured picks its parser by the content type.
    if (!gap.seen().contentType().matches(".*(json|javascript)")) {
      return Optional.empty();
    }
    if (gap.fault().formula().statement() != null) {
      return write(new ContractAssertion(gap.fault(), new Value(Value.BODY, gap.bodies())), gap);
    }
    try {
      return write(new Restatement(gap).assertion(), gap);
    } catch (Check.Unsayable e) {
      return Optional.empty();
    }
  }

  private static Optional<String> write(Assertion assertion, Gap gap) {
    try {
      if (losesDigits(gap)) {
        return Optional.of(exactly(Groovy.path(assertion.condition())));
      }
      Optional<String> plain = assertion.plain();
      return plain.isPresent()
          ? plain
          : Optional.of(Hamcrest.body(Groovy.path(assertion.condition()), "is(true)"));
    } catch (Check.Unsayable e) {
      return Optional.empty();
    }
  }

  /** Whether a lie, or the bound beside it, is in digits that RestAssured's floats drop. */
  private static boolean losesDigits(Gap gap) {
    Operator operator = gap.fault().clause().operator();
    Stream<Json> decimals =
        gap.lies().stream()
            .flatMap(
                lie ->
                    lie.edits().stream()
                        .map(
                            edit ->
                                edit.path()
                                    .valueIn(
                                        operator == Operator.MATCHES ? lie.before() : lie.after())))
            .filter(told -> told.kind() == Json.Kind.NUMBER && !told.text().matches("-?\\d+"));
    if (operator == Operator.MATCHES) {
      return decimals.findAny().isPresent();
    }
    return (operator.takes().isOfField() || operator == Operator.MULTIPLE_OF)
        && decimals
            .flatMap(Values::around)
            .map(near -> new BigDecimal(near.text()))
            .anyMatch(
                near ->
                    Float.isFinite(near.floatValue())
                        && near.compareTo(new BigDecimal(Float.toString(near.floatValue()))) != 0);
  }

  private static String exactly(String path) {
    String config = "io.restassured.path.json.config.JsonPathConfig";
    return ".body(\"$\", r -> r.jsonPath(new %s(%s.NumberReturnType.BIG_DECIMAL)).getBoolean(%s) ? anything() : describedAs(\"%%0\", nullValue(), %s))"
        .formatted(config, config, Literals.java(path), Literals.java(path));
  }
}
