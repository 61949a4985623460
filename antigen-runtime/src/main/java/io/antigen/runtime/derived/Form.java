package io.antigen.runtime.derived;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One alternative of a schema: a type, and what is asked of a value that has it. */
public final class Form implements Schema {
  private static final String ANY = "any";

  /** A keyword of the spec, as an operator. */
  record Constraint(String keyword, Operator operator, List<Operand> operands) {

    /** The type of the values that it is about, where the schema names none. */
    String type() {
      return switch (operator.takes()) {
        case BOUND, STEP -> "number";
        case PATTERN, LENGTH, FORMAT -> "string";
        default -> ANY;
      };
    }

    boolean isListing() {
      return operator == Operator.IN || operator == Operator.EQUALS;
    }

    List<Json> values() {
      return operands.stream().map(operand -> ((Operand.Literal) operand).value()).toList();
    }

    boolean isBrokenBy(Json value) {
      return operator.isBrokenBy(value, values());
    }
  }

  private final String type;
  private final List<Constraint> constraints = new ArrayList<>();
  private final Map<String, Property> properties = new LinkedHashMap<>();
  private Optional<Schema> inner = Optional.empty();
  private Source source = Source.NONE;

  private Form(String type) {
    this.type = type;
  }

  /** Starts on a form, with JSON Schema's name of its type, or {@code any}. */
  public static Form of(String type) {
    return new Form(type);
  }

  /** Adds a constraint. */
  public Form where(String keyword, Operator operator, Operand... operands) {
    constraints.add(new Constraint(keyword, operator, List.of(operands)));
    return this;
  }

  /** Adds properties. */
  public Form with(Property... more) {
    Stream.of(more).forEach(property -> properties.put(property.name(), property));
    return this;
  }

  /** Gives the schema of an array's elements, or of an object's further members. */
  public Form holding(Schema each) {
    inner = Optional.of(each);
    return this;
  }

  Form from(Source defined) {
    source = defined;
    return this;
  }

  @Override
  public List<Form> forms() {
    return List.of(this);
  }

  @Override
  public boolean isNullable() {
    return false;
  }

  String type() {
    return type;
  }

  boolean isTyped() {
    return !type.equals(ANY);
  }

  boolean admitsTypeOf(Json value) {
    return has(value, type);
  }

  private static boolean has(Json value, String type) {
    return type.equals(ANY) || Operator.TYPE.holds(value, List.of(Json.string(type)));
  }

  /** The type that a value must have for a constraint to say anything of it, if there is one. */
  Optional<String> typeFor(Constraint constraint) {
    // A number that is not whole has broken its type, and still has its bounds.
    return Optional.of(isTyped() ? type.replace("integer", "number") : constraint.type())
        .filter(name -> !name.equals(ANY));
  }

  boolean isBrokenBy(Json value, Constraint constraint) {
    return has(value, typeFor(constraint).orElse(ANY)) && constraint.isBrokenBy(value);
  }

  /** Whether a value may be a decimal or a long, whatever those that were seen are. */
  boolean outgrowsInt() {
    return type.equals("number")
        || constraints.stream()
            .anyMatch(
                each ->
                    each.operator() == Operator.FORMAT
                        && !each.isBrokenBy(Json.parse("3000000000"))
                        && type.equals("integer"));
  }

  /** The only values that a member may have; none if they are not listed. */
  List<Json> listed(String member) {
    List<List<Json>> byForm =
        Stream.ofNullable(properties.get(member))
            .flatMap(property -> property.schema().forms().stream())
            .map(
                form ->
                    form.constraints.stream()
                        .filter(Constraint::isListing)
                        .flatMap(constraint -> constraint.values().stream())
                        .toList())
            .toList();
    return byForm.contains(List.<Json>of())
        ? List.of()
        : byForm.stream().flatMap(List::stream).toList();
  }

  /** A value of its type, whatever its constraints. */
  Json sample() {
    return Field.Type.valueOf(type.toUpperCase(Locale.ROOT)).sample();
  }

  List<Constraint> constraints() {
    return constraints;
  }

  Map<String, Property> properties() {
    return properties;
  }

  Optional<Schema> inner() {
    return inner;
  }

  /** The step to the values that {@link #inner} is about. */
  FieldPath.Wildcard rest() {
    return type.equals("array") ? new FieldPath.Each() : new FieldPath.Others(properties.keySet());
  }

  Source source() {
    return source;
  }
}
