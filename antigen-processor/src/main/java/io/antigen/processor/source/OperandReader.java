package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import io.antigen.processor.source.Node.Member;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Scale;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads what stands after an operator's key. */
record OperandReader(Expect expect, Diagnostics diagnostics) {
  private static final List<String> TYPES =
      List.of("string", "integer", "number", "boolean", "array", "object", "null");
  private static final Map<String, Operator> ORDERS =
      Map.of(
          "true",
          Operator.SORTED,
          "asc",
          Operator.SORTED,
          "ascending",
          Operator.SORTED,
          "desc",
          Operator.SORTED_DESCENDING,
          "descending",
          Operator.SORTED_DESCENDING);

  /** An operator as it was meant, with its operands and their places. */
  record Said(Operator operator, List<Operand> operands, List<Position> places) {

    /** To say that {@code items[*].id} is unique is to say something of {@code items}. */
    Clause about(Field field) {
      if (operator.takes() != Operator.Takes.KEY) {
        return new Clause(field, operator, operands);
      }
      FieldPath path = field.path();
      List<FieldPath> wildcards = path.wildcards();
      if (wildcards.isEmpty()) {
        return field.is(operator, Operand.text("$"));
      }
      int end = wildcards.get(wildcards.size() - 1).steps().size();
      FieldPath key = new FieldPath(path.steps().subList(end, path.steps().size()));
      return new Field(path.prefix(end - 1), field.type(), List.of())
          .is(operator, Operand.text(key.toString()));
    }
  }

  /** Nothing, if a mistake was reported. */
  Optional<Said> read(Operator operator, Member member) {
    if (operator.takes() == Operator.Takes.NOTHING) {
      return expect
          .flag(member)
          .map(asWritten -> alone(asWritten ? operator : operator.opposite()));
    } else if (operator == Operator.UNIQUE) {
      return expect.value(
          member,
          text -> Optional.of(alone(operator)).filter(unused -> Boolean.parseBoolean(text)),
          "true");
    } else if (operator == Operator.SORTED) {
      return expect
          .value(
              member,
              text -> Optional.ofNullable(ORDERS.get(text.toLowerCase(Locale.ROOT))),
              "ascending or descending")
          .map(OperandReader::alone);
    }
    List<Node> written = nodes(operator, member);
    List<Operand> operands =
        written.stream()
            .flatMap(
                node -> operand(operator, new Member(member.key(), member.at(), node)).stream())
            .toList();
    return Optional.of(new Said(operator, operands, written.stream().map(Node::at).toList()))
        .filter(unused -> !written.isEmpty() && operands.size() == written.size());
  }

  private static Said alone(Operator operator) {
    return new Said(operator, List.of(), List.of());
  }

  private List<Node> nodes(Operator operator, Member member) {
    Node value = member.value();
    boolean isTypes = operator.takes() == Operator.Takes.TYPES;
    if (isTypes ? !(value instanceof Node.Sequence) : operator.takes() != Operator.Takes.LIST) {
      return List.of(value);
    }
    Set<String> listed = new HashSet<>();
    List<Node> items =
        value.text().isEmpty() && value.members().isEmpty()
            ? expect.some(member)
            : expect.items(value);
    return items.stream().filter(item -> listed.add(item.json())).toList();
  }

  private Optional<Operand> operand(Operator operator, Member member) {
    return switch (operator.takes()) {
      case PATTERN ->
          expect.text(member.value()).filter(text -> isPattern(member.value())).map(Operand::text);
      case TYPES ->
          expect
              .value(
                  member,
                  text -> Optional.of(text.toLowerCase(Locale.ROOT)).filter(TYPES::contains),
                  String.join(" or ", TYPES))
              .map(Operand::text);
      case LENGTH ->
          expect
              .matching(member, "0|[1-9]\\d{0,8}", "a whole number, 0 or more")
              .map(Operand::number);
      default -> value(operator, member.value());
    };
  }

  private boolean isPattern(Node node) {
    try {
      return Pattern.compile(node.text()) != null;
    } catch (PatternSyntaxException e) {
      diagnostics.report(node.at(), Message.BAD_PATTERN, node.text(), e.getDescription());
      return false;
    }
  }

  private Optional<Operand> value(Operator operator, Node node) {
    if (FieldPath.isReference(node.text()) || Operand.Sent.isMeantBy(node.text())) {
      return reference(node);
    }
    Json value = node.toJson();
    if (operator.takes() == Operator.Takes.BOUND && Scale.of(value).isEmpty()) {
      diagnostics.report(node.at(), Message.BAD_BOUND, operator.key(), value);
    } else if (value.isNull()) {
      diagnostics.report(node.at(), Message.NULL_OPERAND, operator.key());
    } else {
      return Optional.of(new Operand.Literal(value));
    }
    return Optional.empty();
  }

  /** A field of the response, or a part of the request. */
  Optional<Operand> reference(Node node) {
    try {
      return Optional.of(
          Operand.Sent.isMeantBy(node.text())
              ? Operand.sent(node.text())
              : Operand.field(node.text()));
    } catch (IllegalArgumentException e) {
      diagnostics.report(node.at(), Message.BAD_FIELD, String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }
}
