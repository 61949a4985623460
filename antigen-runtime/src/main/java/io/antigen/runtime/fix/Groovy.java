package io.antigen.runtime.fix;

import io.antigen.runtime.rule.Quantifier;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Joins Groovy's conditions, with brackets only where they are needed. */
final class Groovy {
  private static final Pattern TEXT = Pattern.compile("'(?:\\\\.|[^'\\\\])*+'");
  private static final Pattern INNERMOST = Pattern.compile("\\([^(){}]*+\\)|\\{[^(){}]*+}");

  private Groovy() {}

  static String and(List<String> conditions) {
    return conditions.stream()
        .map(
            each -> conditions.size() > 1 && outline(each).contains("||") ? "(" + each + ")" : each)
        .collect(Collectors.joining(" && "));
  }

  static String or(String left, String right) {
    return left + " || " + right;
  }

  static String not(String condition) {
    String outline = outline(condition);
    if (outline.matches("!#*")) {
      return condition.substring(2, condition.length() - 1);
    }
    int equals = outline.indexOf(" == ");
    return equals < 0 || outline.contains("&&") || outline.contains("||")
        ? "!(" + condition + ")"
        : condition.substring(0, equals) + " != " + condition.substring(equals + " == ".length());
  }

  /** A closure that is asked of each element of an array. */
  static String over(Value array, Quantifier quantifier, Value element, String condition) {
    // Groovy takes null for an empty array here, as a rule does.
    return array.code()
        + (quantifier == Quantifier.ANY ? ".any { " : ".every { ")
        + element.code()
        + " -> "
        + (quantifier == Quantifier.NONE ? not(condition) : condition)
        + " }";
  }

  /** The path that RestAssured evaluates to a condition about the body. */
  static String path(String condition) {
    boolean isOneCall =
        outline(condition).matches("it[\\w.#]+ #+")
            && !condition.substring(2).matches("(?s).*\\bit\\b.*");
    return isOneCall ? new Value(condition, List.of()).path() : "with { " + condition + " }";
  }

  /** The code with a # for each character that is in quotes or brackets. */
  static String outline(String code) {
    String outline = blank(TEXT, code);
    while (INNERMOST.matcher(outline).find()) {
      outline = blank(INNERMOST, outline);
    }
    return outline;
  }

  private static String blank(Pattern part, String code) {
    return part.matcher(code).replaceAll(found -> "#".repeat(found.group().length()));
  }
}
