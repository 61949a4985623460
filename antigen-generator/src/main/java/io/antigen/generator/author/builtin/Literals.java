package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * JSON values and paths as Java expressions. The spec's text enters them only as string literals.
 */
final class Literals {
  /** A class file cannot hold a much longer constant. */
  private static final int LONGEST = 10_000;

  private Literals() {}

  static CodeBlock of(Json value) {
    return of(value, FieldPath.ROOT, (path, inner) -> Optional.empty());
  }

  /** A value, with an expression in each place for which {@code computed} has one. */
  static CodeBlock of(
      Json value, FieldPath path, BiFunction<FieldPath, Json, Optional<CodeBlock>> computed) {
    Optional<CodeBlock> expression = computed.apply(path, value);
    if (expression.isPresent()) {
      return expression.get();
    }
    return switch (value.kind()) {
      case OBJECT ->
          lines(
              "object",
              value.members().entrySet().stream()
                  .map(
                      member ->
                          CodeBlock.of(
                              "$L, $L",
                              text(member.getKey()),
                              of(member.getValue(), path.key(member.getKey()), computed)))
                  .toList());
      case ARRAY ->
          lines(
              "array",
              Stream.iterate(0, i -> i < value.items().size(), i -> i + 1)
                  .map(i -> of(value.items().get(i), path.index(i), computed))
                  .toList());
      case STRING -> text(value.text());
      case NUMBER ->
          CodeBlock.of(value.text().matches("-?\\d{1,9}") ? "$L" : "decimal($S)", value.text());
      case BOOLEAN -> CodeBlock.of("$L", value.text());
      case NULL -> CodeBlock.of("(Object) null");
    };
  }

  static CodeBlock text(String text) {
    if (text.length() > LONGEST) {
      return CodeBlock.of(
          "$S.concat($L)", text.substring(0, LONGEST), text(text.substring(LONGEST)));
    }
    return text.length() > 40 && text.chars().distinct().count() == 1
        ? CodeBlock.of("$S.repeat($L)", text.substring(0, 1), text.length())
        : CodeBlock.of("$S", text);
  }

  /** A path as the arguments that Data and Answer take. A wildcard means the first element. */
  static List<CodeBlock> steps(FieldPath path) {
    return path.steps().stream()
        .map(
            step ->
                step instanceof FieldPath.Key key
                    ? text(key.name())
                    : CodeBlock.of(
                        "$L", step instanceof FieldPath.Index index ? index.position() : 0))
        .toList();
  }

  static CodeBlock call(String method, List<CodeBlock> arguments) {
    return CodeBlock.of("$L($L)", method, CodeBlock.join(arguments, ", "));
  }

  /** A call with one argument on each line, if it has several. */
  static CodeBlock lines(String method, List<CodeBlock> arguments) {
    return arguments.size() < 2
        ? call(method, arguments)
        : CodeBlock.of("$L($>$>\n$L$<$<)", method, CodeBlock.join(arguments, ",\n"));
  }
}
