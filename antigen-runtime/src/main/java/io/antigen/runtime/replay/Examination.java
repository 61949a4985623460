package io.antigen.runtime.replay;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.config.Setting;
import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.rule.Change;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.Verdict;
import io.antigen.runtime.verdict.Verdict.Caught;
import io.antigen.runtime.verdict.Verdict.Inconclusive;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tries a unit's faults on one cast, between controls, and confirms the catches that decide. */
final class Examination {

  /** What one test made of one fault, and the lie that it was told. */
  record Result(Attempt attempt, Node test, Verdict verdict, Optional<Change> lie) {
    boolean isCatch() {
      return verdict instanceof Caught;
    }

    boolean isUnstable() {
      return verdict instanceof Inconclusive why && why.reason() == Reason.UNSTABLE;
    }

    Result voided(Inconclusive why) {
      return new Result(attempt, test, why, lie);
    }
  }

  private final Replayer replayer;
  private final Cast cast;
  private final Duration limit;
  private final List<Exchange> borrowable;
  private final Run firstControl;
  private final List<Result> results = new ArrayList<>();
  private final Map<String, Set<Node>> catchers = new HashMap<>();
  private final Set<Integer> pickedFrom = new HashSet<>();
  private Optional<Inconclusive> controlFailure;

  private final Optional<Predicate<FieldPath>> unseen;
  private final SecondLook secondLook;
  private Optional<Sitting> sitting;
  private boolean isSpoiled;

  /**
   * Runs the first control. If it {@code maySit}, the class is set up once for all of the faults.
   */
  Examination(Replayer replayer, Cast cast, boolean maySit) {
    this.replayer = replayer;
    this.cast = cast;
    List<Exchange> recorded = replayer.stage().recording().exchanges();
    Duration firstLimit = cast.firstLimit();
    sitting = maySit ? replayer.sit(cast, firstLimit) : Optional.empty();
    firstControl = replay(Cue.CONTROL, recorded, firstLimit);
    limit = cast.limitAfter(firstControl.took());
    // A fault that sends a test down another path must not find answers there that are not its own.
    borrowable =
        recorded.stream()
            .filter(exchange -> firstControl.asked().contains(exchange.sequence()))
            .toList();
    controlFailure = trouble(firstControl);
    unseen = replayer.unseenBy(cast, firstControl);
    secondLook =
        new SecondLook(
            replayer.stage(),
            cast,
            firstControl,
            this::replay,
            control -> trouble(control).isEmpty());
    if (controlFailure.isPresent()) {
      isSpoiled = sitting.filter(Sitting::isShared).isPresent();
      rise();
    }
  }

  /**
   * Leaves the sitting, if there is one. It ends, unless all is well and other tests may use it.
   */
  private void rise() {
    if (sitting.filter(open -> !open.isShared() || controlFailure.isPresent()).isPresent()) {
      isSpoiled |= !sitting.get().close(borrowable, limit.plus(Cast.START_UP));
    }
    sitting = Optional.empty();
  }

  /**
   * Whether something went wrong in a sitting after another replay, so that only the plain method
   * can tell why.
   */
  boolean isSpoiled() {
    return isSpoiled;
  }

  /** Why no replay of this cast proves anything, if a control has failed. */
  Optional<Inconclusive> controlFailure() {
    return controlFailure;
  }

  /** What kept one test from passing the first control. */
  Optional<Inconclusive> troubleOf(Node test) {
    return firstControl.trouble(test, whenControlFails());
  }

  private Optional<Inconclusive> trouble(Run control) {
    return Stream.concat(cast.judged().stream(), cast.all().stream())
        .flatMap(test -> control.trouble(test, whenControlFails()).stream())
        .findFirst();
  }

  private Reason whenControlFails() {
    boolean isRemote =
        cast.judged().stream()
            .flatMap(test -> replayer.stage().recording().exchangesOf(test).stream())
            .anyMatch(exchange -> !exchange.request().url().isLoopback());
    if (isRemote) {
      return Reason.REMOTE_CONTROL_FAILED;
    }
    return cast.isLive() ? Reason.LIVE_CONTROL_FAILED : Reason.CONTROL_FAILED;
  }

  /**
   * Tries the faults. The results stand only if {@link #controlFailure} is still empty afterwards.
   *
   * @param decided the faults that a confirmed catch has already decided
   */
  List<Result> examine(List<Attempt> attempts, Set<String> decided, Runnable onAttempt) {
    Map<Boolean, List<Attempt>> byUnseen =
        attempts.stream().collect(Collectors.partitioningBy(this::isUnseen));
    tryEach(requireNonNull(byUnseen.get(false)), onAttempt);
    List<Attempt> rest = requireNonNull(byUnseen.get(true));
    // The class files say that this is one more control. If it fails, they did not show everything.
    boolean isBlind = rest.size() > 1 && trouble(replay(Cue.blanking(rest))).isEmpty();
    if (isBlind) {
      rest.forEach(
          attempt ->
              results.addAll(
                  forAll(attempt, test -> new Verdict.Escaped(), Optional.of(attempt.change()))));
    } else {
      tryEach(rest, onAttempt);
    }
    boolean isControlled = sitting.filter(Sitting::isOpen).isPresent();
    if (isControlled && !isBlind) {
      isSpoiled = !control();
    }
    rise();
    // The catch that decides a fault is always confirmed by the plain method.
    Confirmation confirmation =
        new Confirmation(results, decided, pickedFrom, this::control, secondLook::again);
    if (!isSpoiled && (!isControlled || !confirmation.deciding().isEmpty())) {
      confirmation.confirm();
      control();
    }
    return List.copyOf(results);
  }

  private void tryEach(List<Attempt> attempts, Runnable onAttempt) {
    for (Attempt attempt : attempts) {
      Set<Node> caughtBy = catchers.computeIfAbsent(attempt.faultId(), id -> new HashSet<>());
      if (caughtBy.size()
          < (cast.settings().get(Setting.STOP_ON_FIRST_CATCH) ? 1 : cast.judged().size())) {
        List<Result> own = tryOnce(attempt);
        own.stream().filter(Result::isCatch).forEach(result -> caughtBy.add(result.test()));
        results.addAll(own);
      }
      onAttempt.run();
    }
  }

  private List<Result> tryOnce(Attempt attempt) {
    Exchange exchange = attempt.exchange();
    boolean asked = firstControl.asked().contains(exchange.sequence());
    if (!asked && (exchange.nested() || !exchange.isCertain())) {
      return List.of();
    }
    if (!asked || !exchange.isCertain()) {
      Inconclusive why =
          new Inconclusive(
              asked ? Reason.UNCERTAIN_OWNER : Reason.NOT_ASKED_AGAIN,
              exchange.request().toString());
      return forAll(attempt, test -> why, Optional.empty());
    }
    Run run = replay(Cue.of(attempt));
    return forAll(attempt, secondLook.at(attempt, run), run.served().map(Fault.Applied::change));
  }

  private List<Result> forAll(
      Attempt attempt, Function<Node, Verdict> verdict, Optional<Change> lie) {
    return cast.judged().stream()
        .map(test -> new Result(attempt, test, verdict.apply(test), lie))
        .toList();
  }

  /** Whether it would be served, and touch nothing that the cast looks at. */
  private boolean isUnseen(Attempt attempt) {
    return firstControl.asked().contains(attempt.exchange().sequence())
        && attempt.exchange().isCertain()
        && attempt.change().isWithinBody()
        && unseen
            .filter(path -> attempt.change().edits().stream().map(Edit::path).allMatch(path))
            .isPresent();
  }

  /** The nodes that ran, and those whose exchanges they asked for. */
  Set<Node> involved() {
    return Stream.concat(
            cast.all().stream().flatMap(test -> test.lineage().stream()),
            borrowable.stream().flatMap(exchange -> exchange.owners().stream()))
        .collect(Collectors.toSet());
  }

  private boolean control() {
    controlFailure = controlFailure.or(() -> trouble(replay(Cue.CONTROL)));
    return controlFailure.isEmpty();
  }

  private Run replay(Cue cue) {
    Run run = replay(cue, borrowable, limit);
    pickedFrom.addAll(run.pickedFrom());
    return run;
  }

  private Run replay(Cue cue, List<Exchange> spare, Duration time) {
    return sitting
        .filter(Sitting::isOpen)
        .map(open -> open.replay(cast, cue, spare, time))
        .orElseGet(() -> replayer.replay(cast, cue, spare, time));
  }
}
