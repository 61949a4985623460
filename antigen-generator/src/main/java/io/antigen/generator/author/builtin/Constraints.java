package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import io.antigen.processor.source.Limits;
import io.antigen.processor.source.Shape;
import io.antigen.processor.source.Traits.Mark;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import java.util.Set;

/** A shape's own constraints, as calls on a Value. */
final class Constraints {
  /** The formats that the suite's Formats class knows. */
  private static final Set<String> TEXT_FORMATS =
      Set.of(
          "date",
          "date-time",
          "time",
          "duration",
          "uuid",
          "email",
          "uri",
          "uri-reference",
          "hostname",
          "ipv4",
          "ipv6",
          "byte");

  private Constraints() {}

  static String type(Shape shape) {
    return switch (shape.type()) {
      case STRING, DATE, DATE_TIME -> ".isString()";
      case INTEGER -> ".isInteger()";
      case NUMBER -> ".isNumber()";
      case BOOLEAN -> ".isBoolean()";
      case ARRAY -> ".isArray()";
      case OBJECT -> ".isObject()";
      case UNKNOWN -> "";
    };
  }

  static CodeBlock of(Shape shape) {
    CodeBlock.Builder code = CodeBlock.builder();
    Limits limits = shape.limits();
    Type type = shape.type();
    if (!shape.values().isEmpty()) {
      code.add(
          ".oneOf($L)",
          shape.values().stream().map(Literals::of).collect(CodeBlock.joining(",$W")));
    }
    if ((type == Type.STRING && TEXT_FORMATS.contains(shape.format()))
        || (type == Type.INTEGER && shape.format().matches("int32|int64"))) {
      code.add(".hasFormat($S)", shape.format());
    }
    if (type == Type.INTEGER || type == Type.NUMBER) {
      limits
          .bounds()
          .forEach(bound -> code.add(".$L($L)", comparison(bound), Literals.of(bound.value())));
      if (limits.multipleOf() != null) {
        code.add(".multipleOf($L)", Literals.of(Json.parse(limits.multipleOf().toString())));
      }
    } else if (type != Type.BOOLEAN && type != Type.UNKNOWN) {
      String unit = type == Type.OBJECT ? "Properties" : "Length";
      if (limits.shortest() > 0) {
        code.add(".min$L($L)", unit, limits.shortest());
      }
      if (limits.longest() < Integer.MAX_VALUE) {
        code.add(".max$L($L)", unit, limits.longest());
      }
    }
    if (type == Type.STRING) {
      limits
          .patterns()
          .forEach(pattern -> code.add(".matches($L)", Literals.text(pattern.pattern())));
    }
    if (type == Type.ARRAY && shape.traits().has(Mark.UNIQUE_ITEMS)) {
      code.add(".hasUniqueItems()");
    }
    return code.build();
  }

  private static String comparison(Limits.Bound bound) {
    return switch (bound.operator()) {
      case GREATER_THAN -> "above";
      case LESS_THAN -> "below";
      case GREATER_THAN_OR_EQUAL -> "atLeast";
      default -> "atMost";
    };
  }
}
