package io.antigen.runtime.replay;

import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.replay.Examination.Result;
import io.antigen.runtime.rule.Change;
import io.antigen.runtime.suite.Failure;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.Verdict;
import io.antigen.runtime.verdict.Verdict.Inconclusive;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The results that stand, put in words that hold no credential. */
final class Trials {
  private static final int LONGEST_MESSAGE = 400;

  private final Secrets secrets;
  private final Set<String> decided = new HashSet<>();
  private final List<Trial> trials = new ArrayList<>();

  Trials(Secrets secrets) {
    this.secrets = secrets;
  }

  void keep(Result result) {
    Attempt attempt = result.attempt();
    if (result.isCatch()) {
      decided.add(attempt.faultId());
    }
    String change = result.lie().map(this::describe).orElse("");
    trials.add(
        new Trial(
            attempt.negation().rule().id(),
            attempt.fault().name(),
            result.test().id(),
            result.test().name(),
            change,
            redact(result.verdict()),
            attempt.exchange().owners().stream()
                .noneMatch(owner -> owner.role() == Node.Role.TEST)));
  }

  List<Trial> all() {
    return List.copyOf(trials);
  }

  /** The faults that a confirmed catch has decided. */
  Set<String> decided() {
    return Collections.unmodifiableSet(decided);
  }

  boolean isDecided(Attempt attempt) {
    return decided.contains(attempt.faultId());
  }

  private String describe(Change lie) {
    List<String> changes = new ArrayList<>();
    lie.status().ifPresent(status -> changes.add("status -> " + status));
    lie.contentType().ifPresent(type -> changes.add("content type -> " + type));
    for (Edit edit : lie.edits()) {
      FieldPath path = edit.path();
      Optional<Json> told = Optional.ofNullable(edit.value());
      secrets.learnLie(path.valueIn(lie.before()), told.orElse(Json.NULL));
      changes.add(path + " " + show(path, path.find(lie.before())) + " -> " + show(path, told));
    }
    return secrets.brief(String.join(", ", changes), LONGEST_MESSAGE);
  }

  private String show(FieldPath path, Optional<Json> value) {
    return value.map(there -> secrets.show(path, there)).orElse("absent");
  }

  Verdict redact(Verdict verdict) {
    if (verdict instanceof Verdict.Caught caught) {
      Failure failure = caught.failure();
      return new Verdict.Caught(
          new Failure(
              secrets.brief(failure.message(), LONGEST_MESSAGE),
              failure.place(),
              failure.signature()));
    }
    return verdict instanceof Inconclusive why ? redact(why) : verdict;
  }

  /** Antigen's own words are left alone: a blank in them would give a weak password away. */
  Inconclusive redact(Inconclusive why) {
    return switch (why.reason()) {
      case STALE_RECORDING, UNRECORDED_TRAFFIC, UNCAPTURED_CLIENT, OUT_OF_TIME -> why;
      default -> new Inconclusive(why.reason(), secrets.brief(why.detail(), LONGEST_MESSAGE));
    };
  }
}
