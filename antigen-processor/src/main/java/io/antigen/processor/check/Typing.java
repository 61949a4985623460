package io.antigen.processor.check;

import io.antigen.processor.data.Sample;
import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import io.antigen.processor.diagnostic.Spelling;
import io.antigen.processor.source.Claim;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Field.Type;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks a claim against a response's schema, and gives its field what the spec says of it. */
record Typing(Fields fields, Diagnostics diagnostics) {
  /** Enough for any enum of countries or currencies, and few enough for one class initializer. */
  static final int MOST_CANDIDATES = 1_000;

  /** The part that a claim plays in its rule. */
  enum Role {
    SELECTS,
    REQUIRED,
    /** It can stand under {@code none}, where a fault makes it true. */
    MAYBE_FORBIDDEN
  }

  Clause type(Claim claim, Role role) {
    Clause clause = claim.clause();
    Operator operator = clause.operator();
    FieldPath path = clause.field().path();
    if (clause.field().subject() instanceof Operand.Sent) {
      return clause;
    }
    Schema schema = fields.find(path, claim.fieldAt());
    checkForm(claim, schema, role);
    for (int i = 0; operator.takes().isOfField() && i < clause.operands().size(); i++) {
      checkOperand(clause, schema, clause.operands().get(i), claim.operandsAt().get(i), role);
    }
    if (operator == Operator.IS_NOT_EMPTY
        && role != Role.SELECTS
        && !schema.isOpen()
        && Stream.of(Type.STRING, Type.ARRAY, Type.OBJECT, Type.UNKNOWN)
            .noneMatch(type -> Fields.can(schema, type))) {
      diagnostics.report(claim.operatorAt(), Message.NEVER_EMPTY, path, Fields.describe(schema));
    }

    List<Json> candidates = schema.values().stream().limit(MOST_CANDIDATES).toList();
    boolean getsFilledIn =
        role == Role.MAYBE_FORBIDDEN
            ? operator.takes() == Operator.Takes.NOTHING
            : role == Role.REQUIRED
                && (operator == Operator.IS_NULL || operator == Operator.IS_EMPTY);
    if (getsFilledIn && candidates.isEmpty() && !schema.isOpen()) {
      candidates = List.of(Sample.of(schema));
    }
    if (role == Role.MAYBE_FORBIDDEN && operator == Operator.MATCHES) {
      candidates =
          Stream.concat(candidates.stream(), Stream.of(Sample.matching(literal(clause, 0).text())))
              .toList();
    }
    return new Clause(
        new Field(path, Fields.type(schema), candidates), operator, clause.operands());
  }

  private static Json literal(Clause clause, int operand) {
    return ((Operand.Literal) clause.operands().get(operand)).value();
  }

  /** Reports an operator of form, such as {@code min_length}, that the field's type rules out. */
  private void checkForm(Claim claim, Schema schema, Role role) {
    Clause clause = claim.clause();
    List<Type> suitable =
        switch (clause.operator().takes()) {
          case PATTERN -> List.of(Type.STRING, Type.INTEGER, Type.NUMBER, Type.BOOLEAN);
          case LENGTH -> List.of(Type.STRING, Type.ARRAY, Type.OBJECT);
          case KEY -> List.of(Type.ARRAY);
          case TYPES ->
              IntStream.range(0, clause.operands().size())
                  .mapToObj(i -> literal(clause, i).text())
                  .flatMap(Typing::typesOf)
                  .toList();
          default -> List.of(Type.values());
        };
    if (role != Role.REQUIRED || schema.isOpen() || Fields.can(schema, Type.UNKNOWN)) {
      return;
    }
    if (suitable.stream().noneMatch(type -> Fields.can(schema, type))) {
      diagnostics.report(
          claim.operatorAt(),
          Message.WRONG_TYPE,
          clause.field().path(),
          Fields.describe(schema),
          clause);
    } else if (clause.operator().takes() == Operator.Takes.KEY) {
      fields.find(clause.series(), claim.fieldAt());
    }
  }

  private static Stream<Type> typesOf(String name) {
    return switch (name) {
      case "null" -> Stream.of(Type.values());
      case "integer", "number" -> Stream.of(Type.INTEGER, Type.NUMBER);
      default -> Stream.of(Type.valueOf(name.toUpperCase(Locale.ROOT)));
    };
  }

  private void checkOperand(Clause clause, Schema schema, Operand operand, Position at, Role role) {
    Operator operator = clause.operator();
    Set<Family> offered;
    String described = operand.toString();
    if (operand instanceof Operand.Reference reference) {
      Schema other = fields.find(reference.path(), at);
      offered = Family.of(other);
      described =
          "'" + operand + "'" + (other.isOpen() ? "" : ", which is " + Fields.describe(other));
    } else if (operand instanceof Operand.Sent) {
      return;
    } else {
      offered = Set.of(Family.of(((Operand.Literal) operand).value()));
    }
    // Forbidding what the spec forbids too is sound, so long as a fault can put it in the field.
    boolean forbids =
        operator == Operator.NOT_EQUALS
            || operator == Operator.NOT_IN
            || role == Role.MAYBE_FORBIDDEN;
    Set<Family> held = Family.of(schema);
    Predicate<Family> compares =
        operator.takes() == Operator.Takes.BOUND
            ? family -> held.contains(family) && family.isOrdered()
            : family ->
                held.contains(family)
                    || (forbids && family.fitsInString() && Fields.can(schema, Type.STRING));
    FieldPath path = clause.field().path();
    if (offered.stream().noneMatch(compares)) {
      diagnostics.report(
          at,
          Message.NEVER_MATCHES,
          path,
          schema.isOpen() ? "any value" : Fields.describe(schema),
          operator.key(),
          described);
    } else if (!forbids
        && operator.takes() != Operator.Takes.BOUND
        && operand instanceof Operand.Literal literal
        && isUnlisted(literal.value(), schema)) {
      diagnostics.report(
          at,
          Message.UNKNOWN_VALUE,
          literal,
          path,
          Spelling.suggest(
              literal.value().text(), schema.values().stream().map(Json::text).toList()));
    }
  }

  private static boolean isUnlisted(Json value, Schema schema) {
    return !schema.isOpen()
        && schema.shapes().stream()
            .noneMatch(
                shape -> shape.values().isEmpty() || Operator.IN.holds(value, shape.values()));
  }
}
