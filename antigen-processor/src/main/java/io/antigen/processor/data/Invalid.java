package io.antigen.processor.data;

import io.antigen.processor.source.Limits;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Parameter.In;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.runtime.api.Regex;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import io.antigen.runtime.rule.Operator;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change that makes a valid request break a constraint.
 *
 * @param constraint the schema's keyword, such as {@code minimum} or {@code required}
 * @param value null if the slot is left out
 */
public record Invalid(Slot slot, String constraint, @Nullable Json value) {
  private static final int LONGEST = 2_000;
  private static final Set<String> FORMATS = Set.of("date", "date-time", "uuid", "email");

  public Request applyTo(Request valid) {
    return value == null ? valid.without(slot) : valid.with(slot, value);
  }

  /** The changes to a request's query and body. Schemas with alternatives are left alone. */
  public static List<Invalid> of(Request valid) {
    List<Invalid> found = new ArrayList<>();
    valid
        .endpoint()
        .body()
        .filter(body -> body.isJson() || body.isForm())
        .ifPresent(body -> within(FieldPath.ROOT, body.schema(), valid.body(), found));
    for (Parameter parameter : valid.endpoint().parameters()) {
      Slot slot = Slot.of(parameter);
      if (parameter.in() == In.QUERY) {
        if (parameter.required()) {
          found.add(new Invalid(slot, "required", null));
        }
        if (parameter.schema().shapes().size() == 1) {
          Shape shape = parameter.schema().first();
          Json usual = valid.at(slot).orElseGet(() -> Scalars.of(shape, shape.example(), 0));
          // A server may take an empty parameter for an absent one.
          breaking(slot, shape, usual).stream()
              .filter(each -> each.value != null && !each.value.text().isEmpty())
              .filter(each -> shape.type() != Type.ARRAY && shape.type() != Type.OBJECT)
              .forEach(found::add);
        }
      }
    }
    return found;
  }

  private static void within(FieldPath path, Schema schema, Json value, List<Invalid> found) {
    if (schema.shapes().size() != 1 || value.isNull()) {
      return;
    }
    Shape shape = schema.first();
    if (!path.equals(FieldPath.ROOT)) {
      found.addAll(breaking(Slot.body(path), shape, value));
    }
    value
        .members()
        .forEach(
            (name, member) -> {
              if (shape.required().contains(name)) {
                found.add(new Invalid(Slot.body(path.key(name)), "required", null));
              }
              within(path.key(name), schema.at(FieldPath.ROOT.key(name)), member, found);
            });
    if (!value.items().isEmpty()) {
      within(path.index(0), schema.at(FieldPath.ROOT.index(0)), value.items().get(0), found);
    }
  }

  private static List<Invalid> breaking(Slot slot, Shape shape, Json valid) {
    List<Invalid> found = new ArrayList<>();
    Limits limits = shape.limits();
    if (valid.kind() == Json.Kind.NUMBER) {
      limits
          .bounds()
          .forEach(bound -> found.add(new Invalid(slot, bound.keyword(), beyond(bound))));
    }
    String unit = shape.lengthUnit();
    if (limits.shortest() > 0 && limits.shortest() <= LONGEST) {
      sized(valid, limits.shortest() - 1)
          .ifPresent(v -> found.add(new Invalid(slot, "min" + unit, v)));
    }
    if (limits.longest() < LONGEST) {
      sized(valid, limits.longest() + 1)
          .ifPresent(v -> found.add(new Invalid(slot, "max" + unit, v)));
    }
    if (shape.type() == Type.STRING) {
      if (!shape.values().isEmpty()) {
        text(shape, value -> !Operator.IN.holds(value, shape.values()))
            .ifPresent(value -> found.add(new Invalid(slot, "enum", value)));
      }
      text(
              shape,
              value ->
                  limits.patterns().stream()
                      .anyMatch(p -> !Regex.finds(p, value.text()).orElse(true)))
          .ifPresent(value -> found.add(new Invalid(slot, "pattern", value)));
      if (FORMATS.contains(shape.format())) {
        text(shape, value -> true)
            .ifPresent(value -> found.add(new Invalid(slot, "format", value)));
      }
    } else if (shape.type() != Type.UNKNOWN) {
      found.add(new Invalid(slot, "type", Json.string("wrong type")));
    }
    return found;
  }

  private static Json beyond(Limits.Bound bound) {
    BigDecimal at = new BigDecimal(bound.value().text());
    return switch (bound.operator()) {
      case GREATER_THAN_OR_EQUAL -> Json.parse(at.subtract(BigDecimal.ONE).toPlainString());
      case LESS_THAN_OR_EQUAL -> Json.parse(at.add(BigDecimal.ONE).toPlainString());
      default -> bound.value();
    };
  }

  private static Optional<Json> sized(Json valid, int length) {
    if (valid.kind() == Json.Kind.STRING) {
      String filler = valid.text().matches("\\d+") ? "1" : "a";
      return Optional.of(Json.string(filler.repeat(length)));
    }
    return valid.items().stream()
        .findFirst()
        .map(item -> Trees.array(Collections.nCopies(length, item)));
  }

  /** A wrong text of an allowed length. */
  private static Optional<Json> text(Shape shape, Predicate<Json> isWrong) {
    return Stream.of("not valid", "#?!", "0")
        .map(
            text -> {
              int length = Math.min(LONGEST, shape.limits().lengthNear(text.length()));
              return Json.string(text.repeat(length).substring(0, length));
            })
        .filter(isWrong)
        .findFirst();
  }
}
