package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Spelling;
import io.antigen.processor.source.Node.Member;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Scale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a condition: a field, and the operators applied to it. */
record ClaimReader(Expect expect, Diagnostics diagnostics) {
  private static final Map<String, Operator> OPERATORS = new LinkedHashMap<>();

  static {
    Arrays.stream(Operator.values()).forEach(operator -> OPERATORS.put(operator.key(), operator));
  }

  static boolean isConditionKey(String key) {
    return key.equals("field") || OPERATORS.containsKey(key);
  }

  /**
   * Reports the keys that are neither a condition's nor among the others. True if there are none.
   */
  boolean onlyKeys(Node node, List<String> others) {
    List<String> keys =
        Stream.of(others, List.of("field"), OPERATORS.keySet())
            .flatMap(Collection::stream)
            .toList();
    boolean wantsOperator = node.get("field").isPresent() && operators(node).isEmpty();
    List<Member> unknown =
        expect.members(node).stream().filter(member -> !keys.contains(member.key())).toList();
    for (Member member : unknown) {
      if (Spelling.meant(member.key(), keys).map(OPERATORS::containsKey).orElse(wantsOperator)) {
        diagnostics.report(
            member.at(),
            Message.UNKNOWN_OPERATOR,
            member.key(),
            Spelling.choose(member.key(), OPERATORS.keySet()));
      } else {
        expect.unknownKey(member, keys);
      }
    }
    return unknown.isEmpty() && (node instanceof Node.Mapping || node.isNull());
  }

  /** The claims of an {@code if} or a {@code then}. */
  List<Claim> conditions(Member member) {
    return distinct(
        expect.some(member).stream()
            .flatMap(node -> condition(node, onlyKeys(node, List.of())).stream()));
  }

  /**
   * The claims of one condition.
   *
   * @param keysAreKnown false if a key that is missing may be one already reported as misspelt
   */
  List<Claim> condition(Node node, boolean keysAreKnown) {
    Optional<Node> field = node.get("field");
    if (keysAreKnown && field.isEmpty()) {
      diagnostics.report(node.at(), Message.MISSING_KEY, "field", "total");
    } else if (keysAreKnown && operators(node).isEmpty()) {
      diagnostics.report(field.orElseThrow().at(), Message.MISSING_OPERATOR);
    }
    Optional<Field> subject =
        field
            .filter(value -> expect.text(value).isPresent())
            .flatMap(this::path)
            .map(path -> new Field(path, Field.Type.UNKNOWN, List.of()));
    List<Claim> claims = new ArrayList<>();
    for (Member member : operators(node)) {
      Operator operator = Objects.requireNonNull(OPERATORS.get(member.key()));
      List<Node> written = operandNodes(operator, member);
      List<Operand> operands =
          written.stream().flatMap(operand -> operand(operator, operand).stream()).toList();
      Optional<Operator> meant =
          operator.takes() == Operator.Takes.NOTHING
              ? expect.flag(member).map(asWritten -> asWritten ? operator : operator.opposite())
              : Optional.of(operator)
                  .filter(unused -> !written.isEmpty() && operands.size() == written.size());
      if (subject.isPresent() && meant.isPresent()) {
        claims.add(
            new Claim(
                new Clause(subject.get(), meant.get(), operands),
                field.orElseThrow().at(),
                member.at(),
                written.stream().map(Node::at).toList()));
      }
    }
    return distinct(claims.stream());
  }

  private static List<Member> operators(Node node) {
    return node.members().values().stream()
        .filter(member -> OPERATORS.containsKey(member.key()))
        .toList();
  }

  /** A clause that is said twice would have each of its faults twice. */
  private static List<Claim> distinct(Stream<Claim> claims) {
    Set<String> said = new HashSet<>();
    return claims.filter(claim -> said.add(claim.clause().toString())).toList();
  }

  private List<Node> operandNodes(Operator operator, Member member) {
    return switch (operator.takes()) {
      case NOTHING -> List.of();
      case BOUND, VALUE -> List.of(member.value());
      case LIST -> {
        Set<String> listed = new HashSet<>();
        List<Node> items =
            member.value().text().isEmpty() && member.value().members().isEmpty()
                ? expect.some(member)
                : expect.items(member.value());
        yield items.stream().filter(item -> listed.add(item.json())).toList();
      }
    };
  }

  private Optional<Operand> operand(Operator operator, Node node) {
    if (FieldPath.isReference(node.text())) {
      return path(node).map(Operand.Reference::new);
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

  private Optional<FieldPath> path(Node node) {
    try {
      return Optional.of(FieldPath.parse(node.text()));
    } catch (IllegalArgumentException e) {
      diagnostics.report(node.at(), Message.BAD_FIELD, String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }
}
