package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a world makes of a statement, and the clauses that made it so. */
public final class Judgement {
  private static final int MOST_VALUES_SHOWN = 6;

  /** A statement is unknown only if what is known leaves it open. */
  public enum Answer {
    TRUE,
    FALSE,
    UNKNOWN;

    static Answer of(boolean holds) {
      return holds ? TRUE : FALSE;
    }

    static Answer of(Optional<Boolean> holds) {
      return holds.map(Answer::of).orElse(UNKNOWN);
    }

    /** Whether all the items pass a test. It stops at the first that does not. */
    static <T> Answer all(List<T> items, Function<T, Answer> test) {
      Answer whole = TRUE;
      for (int i = 0; i < items.size() && whole != FALSE; i++) {
        whole = whole.and(test.apply(items.get(i)));
      }
      return whole;
    }

    Answer and(Answer other) {
      return this == TRUE || other == FALSE ? other : this;
    }

    Answer not() {
      return this == UNKNOWN ? this : of(this == FALSE);
    }
  }

  /**
   * A clause that had a say, for one choice of the variables.
   *
   * @param clause as it came out: the opposite of one that was false
   * @param selects whether it stood in a condition
   */
  record Witness(Clause clause, Context context, boolean selects) {}

  private final Answer answer;
  private final List<Witness> witnesses;

  private final int weight;

  private Judgement(Answer answer, List<Witness> witnesses) {
    this(answer, witnesses, 1);
  }

  private Judgement(Answer answer, List<Witness> witnesses, int weight) {
    this.weight = weight;
    this.answer = answer;
    this.witnesses = witnesses;
  }

  public Answer answer() {
    return answer;
  }

  List<Witness> witnesses() {
    return witnesses;
  }

  /**
   * Judges every part, even where one decides: judging a postcondition before its request is how a
   * caller learns which GETs {@code previous} will need.
   */
  static Judgement of(Statement statement, Context context) {
    if (statement instanceof Statement.Not not) {
      return of(not.of(), context).negated();
    } else if (statement instanceof Statement.Quantified quantified) {
      return quantify(quantified, context);
    } else if (statement instanceof Statement.Joined joined) {
      Judgement left = of(joined.left(), context);
      Judgement right = of(joined.right(), context);
      return switch (joined.connective()) {
        case AND -> all(List.of(left, right));
        case OR -> any(List.of(left, right));
        case IMPLIES -> left.implies(right);
      };
    }
    Clause clause = (Clause) statement;
    return clause
        .holds(context)
        .map(
            holds ->
                new Judgement(
                    Answer.of(holds),
                    List.of(new Witness(holds ? clause : clause.opposite(), context, false))))
        .orElseGet(Judgement::unknown);
  }

  private static Judgement unknown() {
    return new Judgement(Answer.UNKNOWN, List.of());
  }

  private static Judgement quantify(Statement.Quantified quantified, Context context) {
    Reading domain = context.read(quantified.domain()).orElse(null);
    if (domain == null) {
      return unknown();
    }
    List<Judgement> each =
        IntStream.range(0, domain.value().items().size())
            .mapToObj(position -> domain.down(new FieldPath.Index(position)))
            .map(element -> of(quantified.body(), context.with(quantified.variable(), element)))
            .toList();
    Judgement whole = quantified.isUniversal() ? all(each) : any(each);
    Clause isEmpty = Field.of(quantified.domain()).is(Operator.IS_EMPTY);
    return each.isEmpty()
        ? new Judgement(whole.answer, List.of(new Witness(isEmpty, context, true)))
        : whole;
  }

  private static Judgement all(List<Judgement> parts) {
    Answer answer = Answer.all(parts, Judgement::answer);
    List<Judgement> deciding =
        parts.stream()
            .filter(part -> answer != Answer.FALSE || part.answer == Answer.FALSE)
            .toList();
    return new Judgement(
        answer,
        deciding.stream().flatMap(part -> part.witnesses.stream()).toList(),
        answer == Answer.FALSE ? deciding.stream().mapToInt(Judgement::weight).sum() : 1);
  }

  private static Judgement any(List<Judgement> parts) {
    return all(parts.stream().map(Judgement::negated).toList()).negated();
  }

  private Judgement negated() {
    return new Judgement(answer.not(), witnesses, weight);
  }

  private Judgement implies(Judgement consequence) {
    Stream<Witness> conditions =
        witnesses.stream().map(witness -> new Witness(witness.clause, witness.context, true));
    return switch (answer) {
      case TRUE ->
          new Judgement(
              consequence.answer,
              Stream.concat(consequence.witnesses.stream(), conditions).toList(),
              consequence.weight);
      case FALSE -> new Judgement(Answer.TRUE, conditions.toList());
      case UNKNOWN ->
          consequence.answer == Answer.TRUE ? new Judgement(Answer.TRUE, List.of()) : unknown();
    };
  }

  /** How many reasons would each have decided it alone: of a false {@code for}, its culprits. */
  public int weight() {
    return weight;
  }

  /** The GETs whose answers decided it. */
  public List<Address> addresses() {
    return witnesses.stream()
        .flatMap(
            witness ->
                witness.clause.sides().stream()
                    .flatMap(side -> witness.context.read(side).stream())
                    .flatMap(reading -> reading.place().flatMap(Reading.Place::address).stream()))
        .distinct()
        .toList();
  }

  /** Each field of the request that was compared, with what it was compared with. */
  public List<Map.Entry<Term.Member, Json>> thresholds() {
    List<Map.Entry<Term.Member, Json>> found = new ArrayList<>();
    for (Witness witness : witnesses) {
      for (Clause clause : witness.clause.turns().toList()) {
        if (clause.field().subject() instanceof Term.Member field
            && (Term.root(field) == Term.Own.REQUEST_BODY || field.of() == Term.Own.QUERY_PARAM)) {
          clause.operands().stream()
              .flatMap(operand -> witness.context.read(operand).stream())
              .forEach(reading -> found.add(Map.entry(field, reading.value())));
        }
      }
    }
    return found;
  }

  /** The first values that decided it, in words. */
  public String evidence(BiFunction<FieldPath, Json, String> show) {
    List<String> values =
        witnesses.stream()
            .flatMap(
                witness ->
                    witness
                        .clause
                        .telling(witness.context)
                        .flatMap(side -> describe(side, witness.context, show).stream()))
            .distinct()
            .limit(MOST_VALUES_SHOWN + 1L)
            .toList();
    return values.stream().limit(MOST_VALUES_SHOWN).collect(Collectors.joining(", "))
        + (values.size() > MOST_VALUES_SHOWN ? ", ..." : "");
  }

  private static Optional<String> describe(
      Operand side, Context context, BiFunction<FieldPath, Json, String> show) {
    if (side instanceof Operand.Literal) {
      return Optional.empty();
    }
    FieldPath name =
        side instanceof Term.Member member ? FieldPath.ROOT.key(member.name()) : FieldPath.ROOT;
    return context
        .read(side)
        .map(read -> filledIn(side, context) + " is " + show.apply(name, read.value()));
  }

  /** An operand with the URLs that its GETs really had. */
  private static Operand filledIn(Operand operand, Context context) {
    if (operand instanceof Term.Get get) {
      return context
          .address(get)
          .<Operand>map(
              address ->
                  new Term.Get(get.part(), address.toString().replace("{}", "%7B%7D"), List.of()))
          .orElse(get);
    } else if (operand instanceof Term.Member member) {
      return new Term.Member(filledIn(member.of(), context), member.name());
    } else if (operand instanceof Term.Previous previous) {
      return new Term.Previous(filledIn(previous.of(), context));
    }
    return operand instanceof Term.Sum sum
        ? new Term.Sum(
            filledIn(sum.left(), context), filledIn(sum.right(), context), sum.subtracts())
        : operand;
  }
}
