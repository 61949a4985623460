package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Judgement.Answer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a rule says. YAML's keys give clauses about a response's body, and APOSTL gives a statement
 * that joins clauses about anything in a {@link World}.
 *
 * @param when clauses that select the bodies, or the elements, to which {@code then} applies
 * @param then clauses that must all hold; of a statement, those that a fault can break
 * @param quantifier null where the rule leaves it to the {@code default_quantifier} setting
 * @param branches further conditions, which only the spec gives
 */
public record Formula(
    List<Clause> when,
    List<Clause> then,
    @Nullable Quantifier quantifier,
    @Nullable Statement statement,
    List<Branch> branches) {
  public Formula(List<Clause> when, List<Clause> then, @Nullable Quantifier quantifier) {
    this(when, then, quantifier, null, List.of());
  }

  /** What a body makes of a formula. */
  public enum Truth {
    HOLDS,
    BROKEN,
    NOT_TRIGGERED,
    /** A search for a pattern was given up, and all else leaves it open. */
    UNDECIDED
  }

  /** The formula that says that all of these hold. */
  public static Formula that(Clause... then) {
    return new Formula(List.of(), List.of(then), null);
  }

  /** The formula that says this. */
  public static Formula stating(Statement statement) {
    return new Formula(
        List.of(),
        Breakable.in(statement).stream().map(Breakable::clause).toList(),
        null,
        statement,
        List.of());
  }

  /** Judges a formula that is {@link #stating} something. */
  public Judgement judge(World world) {
    return Judgement.of(Objects.requireNonNull(statement), new Context(world));
  }

  /** What a world shows of a formula that is {@link #stating} something, if it shows anything. */
  public Optional<Truth> check(World world) {
    Judgement judgement = judge(world);
    if (judgement.answer() == Answer.FALSE) {
      return Optional.of(Truth.BROKEN);
    }
    if (judgement.witnesses().stream()
        .anyMatch(seen -> !seen.selects() && then.stream().anyMatch(seen.clause()::supports))) {
      return Optional.of(Truth.HOLDS);
    }
    return Optional.of(Truth.NOT_TRIGGERED).filter(unused -> judgement.answer() == Answer.TRUE);
  }

  /** This formula, only where all of these hold. */
  public Formula onlyIf(Clause... conditions) {
    return new Formula(List.of(conditions), then, quantifier);
  }

  /** This formula, with its own quantifier. */
  public Formula quantified(Quantifier own) {
    return new Formula(when, then, own);
  }

  /** This formula, only where all of these alternatives are taken. */
  public Formula within(List<Branch> taken) {
    return new Formula(when, then, quantifier, statement, taken);
  }

  /** Checks a body. {@code fallback} is the {@code default_quantifier} setting. */
  public Truth check(Json body, Quantifier fallback) {
    return check(Observation.of(body), fallback);
  }

  /** Checks a response. */
  public Truth check(Observation seen, Quantifier fallback) {
    if (statement != null) {
      return check(World.of(seen.body())).orElse(Truth.NOT_TRIGGERED);
    }
    Map<Answer, List<Binding>> bySelection =
        candidates(seen).collect(Collectors.groupingBy(binding -> selects(binding, fallback)));
    List<Binding> selected = bySelection.getOrDefault(Answer.TRUE, List.of());
    List<Binding> doubtful = bySelection.getOrDefault(Answer.UNKNOWN, List.of());
    if (selected.isEmpty()) {
      return doubtful.isEmpty() ? Truth.NOT_TRIGGERED : Truth.UNDECIDED;
    }
    Function<List<Binding>, Answer> over =
        bindings -> overThen(fallback).over(bindings, binding -> binding.satisfies(then));
    Answer answer = over.apply(selected);
    // The answer stands only if it is the same with the elements that may be selected too.
    if (answer == Answer.UNKNOWN
        || (!doubtful.isEmpty()
            && over.apply(Stream.concat(selected.stream(), doubtful.stream()).toList())
                != answer)) {
      return Truth.UNDECIDED;
    }
    return answer == Answer.TRUE ? Truth.HOLDS : Truth.BROKEN;
  }

  /** The first value that makes a response break the formula, in words. */
  public String counterexample(
      Observation seen, Quantifier fallback, BiFunction<FieldPath, Json, String> show) {
    if (statement != null) {
      return judge(World.of(seen.body())).evidence(show);
    }
    Answer guilty = Answer.of(overThen(fallback) == Quantifier.NONE);
    Binding culprit =
        selected(seen, fallback).stream()
            .filter(binding -> binding.satisfies(then) == guilty)
            .findFirst()
            .orElseThrow();
    return then.stream()
        .filter(clause -> clause.judge(culprit) == guilty)
        .flatMap(clause -> clause.sides().stream())
        .filter(side -> !(side instanceof Operand.Literal))
        .map(side -> culprit.describe(side, show))
        .distinct()
        .collect(Collectors.joining(", "));
  }

  /** Every fault of this formula, for the given values of {@code default_quantifier}. */
  public List<Fault> faults(Set<Quantifier> fallbacks) {
    if (statement != null) {
      return Breakable.in(statement).stream()
          .flatMap(each -> each.targets().stream().flatMap(target -> faults(each.clause(), target)))
          .toList();
    }
    return Stream.of(Target.values())
        .filter(target -> fallbacks.stream().anyMatch(fallback -> aimsAt(target, fallback)))
        .flatMap(target -> then.stream().flatMap(clause -> faults(clause, target)))
        .toList();
  }

  private Stream<Fault> faults(Clause clause, Target target) {
    // Only a member can go missing: without one of its elements, an array has no hole.
    boolean isMember =
        clause.field().path().endsInKey() || clause.field().subject() instanceof Term.Member;
    return target.operatorToBreak(clause).variants(clause.operands().size()).stream()
        .filter(variant -> variant.lie() != Variant.Lie.REMOVED || isMember)
        .map(variant -> new Fault(this, clause, variant, target));
  }

  /** Whether faults with this target belong to the formula, under that default quantifier. */
  boolean aimsAt(Target target, Quantifier fallback) {
    if (statement != null) {
      return true;
    }
    return target == Target.FIELD
        ? !isOverElements()
        : isOverElements() && target.quantifier() == overThen(fallback);
  }

  /** The elements for which {@code when} holds; without a wildcard, the body or nothing. */
  List<Binding> selected(Observation seen, Quantifier fallback) {
    return candidates(seen).filter(binding -> selects(binding, fallback) == Answer.TRUE).toList();
  }

  private Stream<Binding> candidates(Observation seen) {
    // The elements of one value are many, and its alternative is worked out once.
    Map<List<Object>, Boolean> taken = new HashMap<>();
    return new Binding(seen)
        .expand(then).stream()
            .filter(binding -> binding.hasSent(then))
            .filter(
                binding ->
                    branches.stream()
                        .allMatch(
                            branch ->
                                taken.computeIfAbsent(
                                    List.of(branch, binding.value(branch.path())),
                                    key -> branch.isTakenBy().test(binding.value(branch.path())))));
  }

  private Answer selects(Binding binding, Quantifier fallback) {
    List<Binding> elements = binding.expand(when);
    if (elements.isEmpty()) {
      return Answer.FALSE;
    }
    boolean hasOwnWildcard = elements.get(0).chosen().size() > binding.chosen().size();
    Quantifier overWhen =
        hasOwnWildcard ? Objects.requireNonNullElse(quantifier, fallback) : Quantifier.ALL;
    return overWhen.over(elements, element -> element.satisfies(when));
  }

  private Quantifier overThen(Quantifier fallback) {
    return isOverElements() ? Objects.requireNonNullElse(quantifier, fallback) : Quantifier.ALL;
  }

  private boolean isOverElements() {
    return then.stream()
        .flatMap(clause -> clause.paths().stream())
        .anyMatch(FieldPath::hasWildcard);
  }

  @Override
  public String toString() {
    if (statement != null) {
      return statement.toString();
    }
    String claim =
        join(then)
            + (quantifier == null ? "" : " (" + quantifier.name().toLowerCase(Locale.ROOT) + ")");
    List<Object> conditions = Stream.<Object>concat(branches.stream(), when.stream()).toList();
    return conditions.isEmpty() ? claim : "if " + join(conditions) + " then " + claim;
  }

  private static String join(List<?> clauses) {
    return clauses.stream().map(Object::toString).collect(Collectors.joining(" and "));
  }
}
