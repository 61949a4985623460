package io.antigen.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.antigen.processor.source.Invariant;
import io.antigen.processor.source.Selection;
import io.antigen.runtime.api.Operation;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Term;
import io.antigen.runtime.suite.Scope;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The expressions that rebuild the model at test time. Users' text enters only as literals. */
final class Code {
  /** Keeps each string below the JVM's limit of 64 KB. */
  private static final Pattern PIECE = Pattern.compile("(?s).{1,8000}");

  private Code() {}

  static Stream<String> pieces(String text) {
    return PIECE.matcher(text).results().map(MatchResult::group);
  }

  static <T> List<List<T>> parts(List<T> all, int size) {
    return IntStream.iterate(0, from -> from < all.size(), from -> from + size)
        .mapToObj(from -> all.subList(from, Math.min(all.size(), from + size)))
        .toList();
  }

  /** A string of any length. */
  static CodeBlock text(Object value) {
    List<CodeBlock> pieces =
        pieces(value.toString()).map(piece -> CodeBlock.of("$S", piece)).toList();
    return pieces.size() < 2
        ? CodeBlock.of("$S", value)
        : CodeBlock.of("$T.join($S,$W$L)", String.class, "", arguments(pieces.stream()));
  }

  static MethodSpec.Builder hidden(String name) {
    return MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE, Modifier.STATIC);
  }

  static CodeBlock constant(Enum<?> value) {
    return CodeBlock.of("$T.$L", value.getDeclaringClass(), value.name());
  }

  static CodeBlock arguments(Stream<CodeBlock> arguments) {
    return arguments.collect(CodeBlock.joining(",$W"));
  }

  static CodeBlock strings(Stream<?> values) {
    return arguments(values.map(Code::text));
  }

  static CodeBlock operation(Operation operation) {
    return CodeBlock.of(
        "$T.of($L)",
        Operation.class,
        strings(Stream.concat(Stream.of(operation.method()), operation.paths().stream())));
  }

  static CodeBlock scope(@Nullable Selection selection) {
    return selection == null
        ? CodeBlock.of("$T.EVERY_TEST", Scope.class)
        : CodeBlock.of(
            "$T.of($L)",
            Scope.class,
            strings(Stream.concat(Stream.of(selection.className()), selection.methods().stream())));
  }

  static CodeBlock scope(Invariant.Audience audience) {
    CodeBlock within = scope(audience.within());
    return audience.includeOnly().stream()
        .map(Code::scope)
        .reduce((one, other) -> CodeBlock.of("$L$Z.or($L)", one, other))
        .map(
            included ->
                audience.within() == null
                    ? included
                    : CodeBlock.of("$L$Z.and($L)", within, included))
        .orElse(within);
  }

  static CodeBlock clause(Clause clause) {
    Field field = clause.field();
    Stream<CodeBlock> described =
        Stream.of(
            field.subject() instanceof Operand.Reference
                ? CodeBlock.of("$S", field.path())
                : operand(field.subject()),
            constant(field.type()));
    return CodeBlock.of(
        "$T.of($L)\n.is($L)",
        Field.class,
        arguments(Stream.concat(described, field.candidates().stream().map(Code::text))),
        arguments(
            Stream.concat(
                Stream.of(constant(clause.operator())),
                clause.operands().stream().map(Code::operand))));
  }

  static CodeBlock operand(Operand operand) {
    if (operand instanceof Term term) {
      return StatementCode.of(term);
    }
    if (operand instanceof Operand.Sent) {
      return CodeBlock.of("$T.sent($S)", Operand.class, operand);
    }
    if (!(operand instanceof Operand.Literal literal)) {
      return CodeBlock.of("$T.field($S)", Operand.class, operand);
    }
    Json value = literal.value();
    return switch (value.kind()) {
      case STRING -> CodeBlock.of("$T.text($L)", Operand.class, text(value.text()));
      case NUMBER -> CodeBlock.of("$T.number($S)", Operand.class, value);
      case BOOLEAN -> CodeBlock.of("$T.bool($L)", Operand.class, value);
      case ARRAY, OBJECT, NULL ->
          CodeBlock.of("new $T($T.parse($L))", Operand.Literal.class, Json.class, text(value));
    };
  }

  /** A method of the generated class's interface. */
  static MethodSpec.Builder override(String name, TypeName returned) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(returned);
  }

  /** Text on one line that cannot end a comment, start a tag or be read as an escape. */
  static String javadoc(Object text) {
    return Pattern.compile("[&<>@\\\\]|(?<=\\*)/")
        .matcher(text.toString().replaceAll("[\\s\\p{Cntrl}]+", " "))
        .replaceAll(unsafe -> "&#" + (int) unsafe.group().charAt(0) + ";");
  }

  /** A class's source in ASCII, which means the same under any {@code -encoding}. */
  static String source(TypeSpec type) {
    String source =
        JavaFile.builder(Catalogue.PACKAGE, type)
            .addFileComment("Generated by Antigen. Edit the files under antigen/, not this one.")
            .skipJavaLangImports(true)
            .build()
            .toString();
    StringBuilder ascii = new StringBuilder();
    source
        .chars()
        .forEach(
            c ->
                ascii.append(
                    c < 0x80 ? Character.toString(c) : String.format(Locale.ROOT, "\\u%04x", c)));
    return ascii.toString();
  }
}
