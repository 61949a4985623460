package io.antigen.processor.emit;

import com.palantir.javapoet.CodeBlock;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.processor.source.Traits;
import io.antigen.runtime.api.Formats;
import io.antigen.runtime.derived.Form;
import io.antigen.runtime.derived.Property;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The expressions that rebuild a schema at test time.
 *
 * @param classes gives the expression for a shape, and is told what to call it if it has no name
 */
record SchemaCode(BiFunction<Shape, String, CodeBlock> classes) {
  static final Class<?> SCHEMA = io.antigen.runtime.derived.Schema.class;

  CodeBlock schema(Schema schema, String use) {
    List<CodeBlock> alternatives =
        joinListings(schema.shapes().isEmpty() ? List.of(Shape.ANY) : schema.shapes()).stream()
            .map(shape -> classes.apply(shape, use))
            .distinct()
            .toList();
    CodeBlock any =
        alternatives.size() == 1
            ? alternatives.get(0)
            : CodeBlock.of("$T.anyOf($L)", SCHEMA, Code.arguments(alternatives.stream()));
    return schema.isNullable() ? CodeBlock.of("$L.orNull()", any) : any;
  }

  /** Alternatives that each list values of one type are one enum, written so as to title them. */
  private static List<Shape> joinListings(List<Shape> shapes) {
    Map<Object, List<Shape>> groups = new LinkedHashMap<>();
    for (Shape shape : shapes) {
      groups
          .computeIfAbsent(
              shape.values().isEmpty() ? groups.size() : shape.type(), key -> new ArrayList<>())
          .add(shape);
    }
    return groups.values().stream()
        .map(
            group ->
                group.size() == 1
                    ? group.get(0)
                    : group
                        .get(0)
                        .listing(group.stream().flatMap(each -> each.values().stream()).toList()))
        .toList();
  }

  /** A shape but for its properties. */
  CodeBlock form(Shape shape, String use) {
    CodeBlock.Builder form = CodeBlock.builder().add(constraints(shape));
    if (shape.inner() != null) {
      form.add("$Z.holding($L)", schema(shape.inner(), use));
    }
    return form.build();
  }

  /** A field that is only ever written is not required of a response. */
  List<CodeBlock> properties(Shape shape, String owner) {
    Map<String, Schema> properties = new LinkedHashMap<>(shape.properties());
    new TreeSet<>(shape.required()).forEach(name -> properties.putIfAbsent(name, Schema.ANY));
    return properties.entrySet().stream()
        .map(
            each ->
                CodeBlock.of(
                    "$T.$L($S,$W$L)",
                    Property.class,
                    shape.required().contains(each.getKey())
                            && !each.getValue().has(Traits.Mark.WRITE_ONLY)
                        ? "required"
                        : "optional",
                    each.getKey(),
                    schema(each.getValue(), owner + " " + each.getKey())))
        .toList();
  }

  /** A shape's type, and what it asks of a value itself. */
  static CodeBlock constraints(Shape shape) {
    Type type = shape.type();
    CodeBlock.Builder form =
        CodeBlock.builder()
            .add(
                "$T.of($S)",
                Form.class,
                type == Type.UNKNOWN ? "any" : type.name().toLowerCase(Locale.ROOT));
    if (!shape.values().isEmpty()) {
      boolean isConstant = shape.traits().has(Traits.Mark.CONSTANT) && shape.values().size() == 1;
      String json =
          shape.values().stream()
              .map(Json::toString)
              .distinct()
              .collect(Collectors.joining(",", "[", "]"));
      return where(
              form,
              isConstant ? "const" : "enum",
              isConstant ? Operator.EQUALS : Operator.IN,
              CodeBlock.of("$T.values($L)", SCHEMA, Code.strings(Code.pieces(json))))
          .build();
    }
    if (type == Type.INTEGER || type == Type.NUMBER || type == Type.UNKNOWN) {
      addNumeric(form, shape);
    }
    if (type == Type.STRING || type == Type.UNKNOWN) {
      shape.limits().patterns().stream()
          .map(Pattern::pattern)
          .distinct()
          .forEach(pattern -> where(form, "pattern", Operator.MATCHES, text(pattern)));
      if (Formats.isOfText(shape.format())) {
        where(form, "format", Operator.FORMAT, text(shape.format()));
      }
    }
    if (type != Type.INTEGER && type != Type.NUMBER && type != Type.BOOLEAN) {
      addLengths(form, shape);
    }
    if (type == Type.ARRAY && shape.traits().has(Traits.Mark.UNIQUE_ITEMS)) {
      where(form, "uniqueItems", Operator.UNIQUE, text("$"));
    }
    return form.build();
  }

  private static void addNumeric(CodeBlock.Builder form, Shape shape) {
    Set<String> said = new HashSet<>();
    shape.limits().bounds().stream()
        .filter(bound -> said.add(bound.toString()))
        .forEach(bound -> where(form, bound.keyword(), bound.operator(), number(bound.value())));
    if (shape.limits().multipleOf() != null) {
      where(form, "multipleOf", Operator.MULTIPLE_OF, number(shape.limits().multipleOf()));
    }
    if (shape.type() == Type.INTEGER && Formats.overflow(shape.format()).isPresent()) {
      where(form, "format", Operator.FORMAT, text(shape.format()));
    }
  }

  private static void addLengths(CodeBlock.Builder form, Shape shape) {
    if (shape.limits().shortest() > 0) {
      where(
          form, "min" + shape.lengthUnit(), Operator.MIN_LENGTH, number(shape.limits().shortest()));
    }
    if (shape.limits().longest() < Integer.MAX_VALUE) {
      where(
          form, "max" + shape.lengthUnit(), Operator.MAX_LENGTH, number(shape.limits().longest()));
    }
  }

  private static CodeBlock.Builder where(
      CodeBlock.Builder form, String keyword, Operator operator, CodeBlock operand) {
    return form.add("$Z.where($S, $L, $L)", keyword, Code.constant(operator), operand);
  }

  private static CodeBlock text(String text) {
    return Code.operand(Operand.text(text));
  }

  private static CodeBlock number(Object digits) {
    return Code.operand(Operand.number(digits.toString()));
  }
}
