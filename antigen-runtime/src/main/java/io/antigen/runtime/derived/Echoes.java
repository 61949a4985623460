package io.antigen.runtime.derived;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Observation;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the fields that repeat what was sent, in every response whose request sent it. */
final class Echoes {
  /** A shorter value in a path may equal any field by chance. */
  private static final int TELLING = 4;

  private final List<Observation> seen;
  private final Map<String, Derived> rules = new LinkedHashMap<>();

  private Echoes(List<Observation> seen) {
    this.seen = seen;
  }

  /** {@code isField} tells the request's names that may be shown. */
  static List<Derived> of(List<Site> leaves, List<Observation> seen, Predicate<String> isField) {
    if (leaves.isEmpty()) {
      return List.of();
    }
    Echoes echoes = new Echoes(seen);
    Site root = new Site(leaves.get(0).operation(), Rule.Origin.TRAFFIC, Source.NONE);
    Map<String, List<FieldPath>> sent =
        new Outline(root, seen.stream().map(each -> each.request().body()).toList(), isField)
            .leaves().stream().map(Site::path).collect(Collectors.groupingBy(FieldPath::name));
    for (Site leaf : leaves) {
      FieldPath path = leaf.path();
      Stream<Operand.Sent> inBody =
          sent.getOrDefault(path.name(), List.of()).stream()
              .filter(other -> other.equals(path) || !(other.hasWildcard() || path.hasWildcard()))
              .sorted(Comparator.comparing(other -> !other.equals(path)))
              .map(other -> new Operand.Sent(Operand.Sent.Source.BODY, other));
      Operand.Sent inQuery =
          new Operand.Sent(Operand.Sent.Source.QUERY, FieldPath.ROOT.key(path.name()));
      Stream.concat(inBody, Stream.of(inQuery))
          .map(operand -> echoes.echo(leaf, operand))
          .flatMap(Optional::stream)
          .findFirst()
          .ifPresent(echoes::add);
    }
    echoes.addFromPath(leaves);
    return List.copyOf(echoes.rules.values());
  }

  /** Each parameter has one echo at most. The last one has first choice, and chooses "id". */
  private void addFromPath(List<Site> leaves) {
    List<String> parameters = new ArrayList<>(seen.get(0).request().path().keySet());
    Collections.reverse(parameters);
    for (String parameter : parameters) {
      boolean isTelling =
          seen.stream()
              .allMatch(
                  each -> each.request().path().getOrDefault(parameter, "").length() >= TELLING);
      Operand.Sent operand =
          new Operand.Sent(Operand.Sent.Source.PATH, FieldPath.ROOT.key(parameter));
      leaves.stream()
          .filter(
              leaf ->
                  !leaf.path().hasWildcard()
                      && (isTelling || Vocabulary.isIdentifying(leaf.path().name())))
          .sorted(
              Comparator.comparingInt((Site leaf) -> leaf.path().steps().size())
                  .thenComparing(leaf -> !leaf.path().name().equals("id")))
          .map(leaf -> echo(leaf, operand))
          .flatMap(Optional::stream)
          .findFirst()
          .ifPresent(this::add);
    }
  }

  private void add(Derived echo) {
    rules.putIfAbsent(echo.rule().name(), echo);
  }

  private Optional<Derived> echo(Site leaf, Operand.Sent operand) {
    Derived echo = leaf.rule("echo", leaf.is(Operator.EQUALS, operand));
    Set<Formula.Truth> truths =
        seen.stream()
            .map(each -> echo.rule().formula().check(each, Quantifier.ALL))
            .collect(Collectors.toSet());
    boolean isEcho = truths.contains(Formula.Truth.HOLDS) && !truths.contains(Formula.Truth.BROKEN);
    return isEcho ? Optional.of(echo) : Optional.empty();
  }
}
