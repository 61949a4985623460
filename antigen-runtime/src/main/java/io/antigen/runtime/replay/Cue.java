package io.antigen.runtime.replay;

import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Routing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one replay is told in place of the truth.
 *
 * @param attempt its one fault, if it has one
 * @param blanked faults that it is thought not to see, whose values are all blanked at once. That
 *     gives no fault a verdict: it only puts the thought to the test.
 * @param isRehearsal whether it stands for the recorded run, as the first run of a saved test does
 */
record Cue(Optional<Attempt> attempt, List<Attempt> blanked, boolean isRehearsal) {
  static final Cue CONTROL = new Cue(Optional.empty(), List.of(), false);
  static final Cue REHEARSAL = new Cue(Optional.empty(), List.of(), true);

  static Cue of(Attempt attempt) {
    return new Cue(Optional.of(attempt), List.of(), false);
  }

  static Cue blanking(List<Attempt> unseen) {
    return new Cue(Optional.empty(), unseen, false);
  }

  boolean isControl() {
    return attempt.isEmpty() && blanked.isEmpty();
  }

  /** How to blank an exchange's response, if any of it is to be. */
  Optional<Routing.Injection> blanking(Exchange exchange) {
    List<Attempt> own =
        blanked.stream().filter(each -> each.exchange().sequence() == exchange.sequence()).toList();
    return own.stream()
        .findFirst()
        .map(
            first ->
                new Routing.Injection(
                    Optional.empty(), first.fault(), (unused, real) -> blank(own, real)));
  }

  private static Response blank(List<Attempt> attempts, Response real) {
    Json body = real.message().json().orElse(Json.NULL);
    Map<FieldPath, Edit> edits = new LinkedHashMap<>();
    attempts.stream()
        .flatMap(attempt -> attempt.change().edits().stream())
        .map(edit -> edit.path().valueIn(body).isNull() ? edit : new Edit(edit.path(), Json.NULL))
        .filter(edit -> edit.value() != null && edit.path().find(body).isPresent())
        .forEach(edit -> edits.putIfAbsent(edit.path(), edit));
    return Edit.applyAll(body, List.copyOf(edits.values()))
        .filter(Json::isContainer)
        .map(blank -> real.with(real.message().withText(blank.document())))
        .orElse(real);
  }
}
