package io.antigen.runtime.fix;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Target;
import io.antigen.runtime.rule.Term;
import io.antigen.runtime.traffic.Secrets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what to assert, for any client. */
record Sentences(Secrets secrets) {
  String of(Gap gap) {
    Formula formula = gap.fault().formula();
    if (gap.lie().status().isPresent()) {
      return "Assert that the status code is " + gap.seen().status() + ".";
    }
    if (gap.lie().contentType().isPresent()) {
      return secrets.redact("Assert that the content type is " + gap.seen().contentType() + ".");
    }
    if (formula.statement() != null) {
      return secrets.redact(
          "Assert that "
              + hidden(gap.fault().clause(), gap.fault().clause().toString())
              + ", as the contract has it.");
    }
    Quantifier quantifier = gap.fault().target().quantifier();
    String scope =
        switch (quantifier) {
          case ALL -> gap.fault().target() == Target.FIELD ? "" : " in every element";
          case ANY -> " in at least one element";
          case NONE -> " in no element";
        };
    String claim =
        join(quantifier == Quantifier.ALL ? List.of(gap.fault().clause()) : formula.then());
    return secrets.redact(
        "Assert that "
            + claim
            + scope
            + (formula.when().isEmpty() || gap.isInferred() ? "" : " when " + join(formula.when()))
            + formula.branches().stream()
                .map(branch -> ", where " + branch)
                .collect(Collectors.joining())
            + ".");
  }

  /** RestAssured keeps no request, so only the test's author can finish an assertion about one. */
  String template(Gap gap) {
    Clause clause = gap.fault().clause();
    FieldPath path = clause.field().path();
    if (clause.operator() == Operator.EQUALS
        && !path.hasWildcard()
        && clause.operands().get(0) instanceof Operand.Sent) {
      String code =
          Hamcrest.body(new Value(Value.BODY, List.of()).at(path.steps()).path(), "equalTo(sent)");
      return secrets.redact(" Write " + code + ", with the test's own variable for 'sent'.");
    }
    return "";
  }

  private String join(List<Clause> clauses) {
    return clauses.stream().map(this::clause).collect(Collectors.joining(" and "));
  }

  private String clause(Clause clause) {
    boolean isSeries = clause.operator().takes() == Operator.Takes.KEY;
    String subject = isSeries ? clause.series().toString() : name(clause.field().subject());
    String operands =
        clause.operands().stream()
            .filter(operand -> !isSeries)
            .map(Sentences::name)
            .collect(Collectors.joining(", "));
    String says =
        switch (clause.operator()) {
          case GREATER_THAN -> "is greater than";
          case GREATER_THAN_OR_EQUAL -> "is at least";
          case LESS_THAN -> "is less than";
          case LESS_THAN_OR_EQUAL -> "is at most";
          case EQUALS -> "equals";
          case NOT_EQUALS -> "is not";
          case IN -> "is one of";
          case NOT_IN -> "is none of";
          case IS_NULL -> "is null or absent";
          case IS_NOT_NULL -> "is there and is not null";
          case IS_EMPTY -> "is empty";
          case IS_NOT_EMPTY -> "is not empty";
          case IS_PRESENT -> "is there";
          case MATCHES -> "matches";
          case TYPE -> "is of the type";
          case MIN_LENGTH -> "has a length of at least";
          case MAX_LENGTH -> "has a length of at most";
          case UNIQUE -> "has no duplicates";
          case SORTED -> "is in ascending order";
          case SORTED_DESCENDING -> "is in descending order";
          case FORMAT -> "has the format";
          case MULTIPLE_OF -> "is a multiple of";
          default -> "is " + clause.operator().key().replace('_', ' ');
        };
    return hidden(clause, (subject + " " + says + " " + operands).strip());
  }

  private static String name(Operand operand) {
    if (operand instanceof Operand.Sent sent) {
      return "the "
          + sent.path()
          + " that was sent in the "
          + sent.source().name().toLowerCase(Locale.ROOT);
    }
    return operand.equals(new Operand.Reference(FieldPath.ROOT)) ? "the body" : operand.toString();
  }

  /** Whether a formula has a credential written into it. */
  boolean givesAway(Formula formula) {
    return !secrets.redact(formula.toString()).equals(formula.toString())
        || Stream.concat(formula.when().stream(), formula.then().stream())
            .flatMap(this::credentials)
            .findAny()
            .isPresent();
  }

  private String hidden(Clause clause, String words) {
    return credentials(clause)
        .reduce(words, (text, credential) -> text.replace(credential, "the expected value"));
  }

  private Stream<String> credentials(Clause clause) {
    String name =
        clause.field().subject() instanceof Term.Member member
            ? member.name()
            : clause.field().path().name();
    boolean isValue =
        clause.operator().takes() == Operator.Takes.VALUE
            || clause.operator().takes() == Operator.Takes.LIST;
    return clause.operands().stream()
        .filter(
            operand ->
                isValue
                    && operand instanceof Operand.Literal literal
                    && secrets.isNamedSecret(name, literal.value()))
        .map(Operand::toString);
  }
}
