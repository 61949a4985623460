package io.antigen.runtime.fix;

import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.rule.Change;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Rule;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Bodies that a later run may bring: with what the spec allows, or with nothing for an 'if' to
 * read.
 */
final class LaterBodies {
  private LaterBodies() {}

  static Stream<Json> of(Attempt attempt) {
    Change change = attempt.change();
    Stream<Edit> allowed =
        change.edits().stream()
            .limit(1)
            .flatMap(edit -> attempt.negation().slack(edit.path()).stream());
    Stream<Edit> unselected =
        attempt.fault().formula().when().stream()
            .filter(
                clause ->
                    attempt.negation().rule().origin() == Rule.Origin.DECLARED
                        && clause.field().subject() instanceof Operand.Reference)
            .map(
                clause ->
                    clause.field().path().steps().stream()
                        .map(step -> step instanceof FieldPath.Each ? new FieldPath.Index(0) : step)
                        .toList())
            .flatMap(
                steps -> IntStream.range(1, steps.size()).mapToObj(new FieldPath(steps)::prefix))
            .filter(
                parent ->
                    parent.endsInKey()
                        && parent.valueIn(change.before()).kind() == Json.Kind.OBJECT)
            .map(parent -> new Edit(parent, Json.NULL));
    return Stream.concat(allowed, unselected)
        .flatMap(edit -> Edit.applyAll(change.before(), List.of(edit)).stream());
  }
}
