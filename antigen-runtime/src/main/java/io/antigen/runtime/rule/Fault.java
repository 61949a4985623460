package io.antigen.runtime.rule;

import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Formula.Truth;
import io.antigen.runtime.rule.Judgement.Answer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One way to break one clause of a formula. */
public record Fault(Formula formula, Clause clause, Variant variant, Target target) {
  private static final Pattern NEXT_WORD = Pattern.compile("_(.)");

  /**
   * A body that a fault has changed, and how.
   *
   * @param status the response's new status code, if the fault changed it
   * @param contentType its new media type, if the fault changed that
   */
  public record Applied(
      Json before, Json after, List<Edit> edits, OptionalInt status, Optional<String> contentType) {
    public Applied(Json before, Json after, List<Edit> edits, OptionalInt status) {
      this(before, after, edits, status, Optional.empty());
    }

    public Applied(Json before, Json after, List<Edit> edits) {
      this(before, after, edits, OptionalInt.empty());
    }

    public Change change() {
      return new Change(before, edits, status, contentType);
    }
  }

  /** Whether this is one of its formula's faults under that {@code default_quantifier}. */
  public boolean existsUnder(Quantifier fallback) {
    return formula.aimsAt(target, fallback);
  }

  /**
   * Breaks a body. There is a result only if the body kept the formula and the result is checked to
   * break it.
   */
  public Optional<Applied> applyTo(Json body, Quantifier fallback) {
    return applyTo(Observation.of(body), fallback);
  }

  /** The same for a whole response. */
  public Optional<Applied> applyTo(Observation seen, Quantifier fallback) {
    if (formula.statement() != null) {
      World world = World.of(seen.body());
      return applyTo(world, world.response().orElseThrow());
    }
    if (!existsUnder(fallback) || formula.check(seen, fallback) != Truth.HOLDS) {
      return Optional.empty();
    }
    List<Edit> edits =
        target
            .pick(
                formula.selected(seen, fallback),
                binding -> binding.satisfies(formula.then()) == Answer.TRUE)
            .stream()
            .flatMap(binding -> edits(binding).stream())
            .toList();
    return applied(seen.body(), edits)
        .filter(lie -> formula.check(seen.after(lie), fallback) == Truth.BROKEN);
  }

  private Optional<Applied> applied(Json body, List<Edit> edits) {
    if (!(clause.field().subject() instanceof Operand.Head head)) {
      return Edit.applyAll(body, edits).map(after -> new Applied(body, after, edits));
    }
    return edits.stream()
        .findFirst()
        .map(Edit::value)
        .map(Json::text)
        .map(
            lie ->
                head == Operand.Head.STATUS_CODE
                    ? new Applied(body, body, List.of(), OptionalInt.of(Integer.parseInt(lie)))
                    : new Applied(body, body, List.of(), OptionalInt.empty(), Optional.of(lie)));
  }

  /** Breaks one of a world's responses, for a formula that was written in APOSTL. */
  public Optional<Applied> applyTo(World world, Reply victim) {
    return new Forgery(this, world, victim).make();
  }

  /** The later GET whose answer this fault changes, if it is not the operation's own response. */
  public Optional<Term.Get> laterGet() {
    return Optional.ofNullable(formula.statement()).stream()
        .flatMap(statement -> Breakable.in(statement).stream())
        .filter(breakable -> breakable.clause().equals(clause))
        .map(Breakable::source)
        .flatMap(source -> source instanceof Term.Get get ? Stream.of(get) : Stream.empty())
        .findFirst();
  }

  private List<Edit> edits(Binding binding) {
    return new Lies(
            clause.field(),
            target.operatorToBreak(clause),
            binding.read(clause.field().subject()),
            clause.operandValues(binding))
        .edits(binding.resolve(clause.field().path()), variant);
  }

  /** A Java identifier, unique in its formula: the name of this fault's generated method. */
  public String name() {
    List<Clause> alike =
        formula.then().stream().filter(other -> other.operator() == clause.operator()).toList();
    String words =
        clause.operator().name()
            + (alike.size() > 1 ? alike.indexOf(clause) + 1 : "")
            + "_"
            + variant.lie()
            + (clause.operands().size() > 1 && variant.lie() == Variant.Lie.FORBIDDEN_VALUE
                ? variant.operand() + 1
                : "")
            + (target == Target.FIELD ? "" : "_IN_" + target);
    return NEXT_WORD
        .matcher(words.toLowerCase(Locale.ROOT))
        .replaceAll(next -> next.group(1).toUpperCase(Locale.ROOT));
  }

  /** What the fault does, in words. */
  public String description() {
    String lie =
        switch (variant.lie()) {
          case AT_BOUND -> "at its bound " + clause.operands().get(0);
          case PAST_BOUND -> "one step past " + clause.operands().get(0);
          case OTHER_VALUE -> "set to another value";
          case FORBIDDEN_VALUE -> "set to " + clause.operands().get(variant.operand());
          case SET_TO_NULL -> "set to null";
          case REMOVED -> "removed";
          case FILLED_IN -> "filled in";
          case EMPTIED -> "emptied";
          case MALFORMED -> "malformed";
          case OTHER_TYPE -> "given another type";
          case TOO_SHORT -> "made too short";
          case TOO_LONG -> "made too long";
          case DUPLICATED -> "given a duplicate";
          case SWAPPED -> "put out of order";
        };
    String where =
        switch (target) {
          case FIELD -> "";
          case FIRST_OF_ALL, FIRST_OF_NONE -> " in the first element";
          case LAST_OF_ALL, LAST_OF_NONE -> " in the last element";
          case EACH_OF_ANY -> " in every matching element";
        };
    return clause.field().subject() + " " + lie + where;
  }
}
