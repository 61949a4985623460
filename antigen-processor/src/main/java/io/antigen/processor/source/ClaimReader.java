package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Spelling;
import io.antigen.processor.source.Node.Member;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import java.util.ArrayList;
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
    Operator.WRITTEN.forEach(operator -> OPERATORS.put(operator.key(), operator));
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
    return expect.onlyKeys(
        node,
        keys,
        member -> {
          if (Spelling.meant(member.key(), keys)
              .map(OPERATORS::containsKey)
              .orElse(wantsOperator)) {
            diagnostics.report(
                member.at(),
                Message.UNKNOWN_OPERATOR,
                member.key(),
                Spelling.choose(member.key(), OPERATORS.keySet()));
          } else {
            expect.unknownKey(member, keys);
          }
        });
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
        field.filter(value -> expect.text(value).isPresent()).flatMap(this::subject);
    OperandReader reader = new OperandReader(expect, diagnostics);
    List<Claim> claims = new ArrayList<>();
    for (Member member : operators(node)) {
      reader
          .read(Objects.requireNonNull(OPERATORS.get(member.key())), member)
          .flatMap(
              said ->
                  subject.map(
                      own ->
                          new Claim(
                              said.about(own),
                              field.orElseThrow().at(),
                              member.at(),
                              said.places())))
          .ifPresent(claims::add);
    }
    return distinct(claims.stream());
  }

  private Optional<Field> subject(Node node) {
    return new OperandReader(expect, diagnostics)
        .reference(node)
        .map(
            named ->
                named instanceof Operand.Reference reference
                    ? new Field(reference.path(), Field.Type.UNKNOWN, List.of())
                    : Field.of(named));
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
}
