package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import io.antigen.processor.data.Stencil;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import io.antigen.runtime.traffic.Credentials;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Expressions whose values are new on each run. */
final class Fresh {
  private static final int PLENTY = 10_000_000;

  private Fresh() {}

  /** Values like this one, if the schema leaves room for others. */
  static Optional<CodeBlock> like(Schema schema, Json value) {
    return among(1, schema, value);
  }

  /** The same, if there are so many that no object is likely to have one as its id. */
  static Optional<CodeBlock> unused(Schema schema, Json value) {
    return among(PLENTY, schema, value);
  }

  private static Optional<CodeBlock> among(int fewest, Schema schema, Json value) {
    Shape shape =
        schema.shapes().stream()
            .filter(each -> each.allows(value))
            .findFirst()
            .orElse(schema.first());
    if (value.kind() == Json.Kind.STRING) {
      return Stencil.of(shape, value.text())
          .filter(it -> it.variety() >= fewest)
          .map(Fresh::expression);
    }
    if (shape.type() != Type.INTEGER
        || shape.limits().multipleOf() != null
        || !shape.values().isEmpty()) {
      return Optional.empty();
    }
    return IntStream.of(100_000_000, 100_000, 1_000, 100)
        .filter(low -> low >= fewest)
        .filter(
            low ->
                IntStream.of(low, 10 * low - 1).allMatch(end -> shape.allows(Json.parse("" + end))))
        .mapToObj(low -> CodeBlock.of("between($L, $L)", low, 10 * low - 1))
        .findFirst();
  }

  /** Whether a field holds a credential, so that the spec's example of it is not copied. */
  static boolean isSecret(String name, Schema schema) {
    return (Credentials.isUsualName(name) || schema.first().format().equals("password"))
        && schema.values().isEmpty()
        && List.of(Type.STRING, Type.UNKNOWN).contains(schema.first().type());
  }

  /**
   * A new secret, or the user's if the schema takes none of the usual forms. It stays the same for
   * one test, so that a password and its confirmation agree.
   */
  static CodeBlock secret(String name, Schema schema) {
    return Stream.of("Aa1!x", "Aa1x", "x", "Aa1!x".repeat(6), "x".repeat(32), "100000", "1000")
        .flatMap(form -> Stencil.of(schema.first(), form).stream())
        .findFirst()
        .map(form -> CodeBlock.of("secret($S, $L)", form.before(), expression(form)))
        .orElseGet(() -> given(name));
  }

  static CodeBlock given(String name) {
    return CodeBlock.of("given($S)", name);
  }

  private static CodeBlock expression(Stencil stencil) {
    List<CodeBlock> parts = new ArrayList<>();
    if (!stencil.before().isEmpty()) {
      parts.add(Literals.text(stencil.before()));
    }
    parts.add(
        CodeBlock.of(
            "$L($L)", stencil.alphabet().name().toLowerCase(Locale.ROOT), stencil.length()));
    if (!stencil.after().isEmpty()) {
      parts.add(Literals.text(stencil.after()));
    }
    return CodeBlock.join(parts, " + ");
  }
}
