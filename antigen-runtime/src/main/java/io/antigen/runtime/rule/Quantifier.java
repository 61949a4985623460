package io.antigen.runtime.rule;

import io.antigen.runtime.rule.Judgement.Answer;
import java.util.List;
import java.util.function.Function;

/** How many of an array's elements must satisfy a rule. */
public enum Quantifier {
  ALL,
  ANY,
  NONE;

  <T> Answer over(List<T> elements, Function<T, Answer> satisfied) {
    return switch (this) {
      case ALL -> Answer.all(elements, satisfied);
      case ANY -> NONE.over(elements, satisfied).not();
      case NONE -> Answer.all(elements, satisfied.andThen(Answer::not));
    };
  }
}
