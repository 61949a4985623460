package io.antigen.generator.workbench.inside;

import io.antigen.generator.workbench.Examiner;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.junit.FencedRun;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.session.Session;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Basis;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Tally;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a suite twice against the API, and has the runtime grade the second run. */
public final class SessionExaminer implements Examiner {
  private static final int LONGEST_MESSAGE = 1_200;
  private static final int LONGEST_ANSWER = 400;
  private static final String SECOND_PASS =
      "It passed once and failed when it was run again, so it depends on an id, a time or data that"
          + " the first run changed. ";

  private final Generated rules;

  /** {@code rulesFolder} is on this class's own classpath. */
  public SessionExaminer(Path rulesFolder) throws ReflectiveOperationException {
    rules = Generated.in(rulesFolder);
  }

  @Override
  public boolean hasRules() {
    return !rules.catalogue().negations().isEmpty()
        || rules.catalogue().origins().stream()
            .anyMatch(origin -> origin == Rule.Origin.SPEC || origin == Rule.Origin.TRAFFIC);
  }

  @Override
  public Result examine(Job job) throws InterruptedException {
    try (FencedRun first = new FencedRun(rules, job.baseUrl(), job.credentials())) {
      List<Failure> failures = pass(first, job, "");
      if (!failures.isEmpty()) {
        return new Failed(failures);
      }
    }
    try (FencedRun second = new FencedRun(rules, job.baseUrl(), job.credentials())) {
      List<Failure> failures = pass(second, job, SECOND_PASS);
      return failures.isEmpty() ? gradeInTime(second.session(), job) : new Failed(failures);
    }
  }

  private static List<Failure> pass(FencedRun run, Job job, String preface)
      throws InterruptedException {
    Optional<TestName> late = run.run(job.loaders().get(), job.testClasses(), job.passLimit());
    Recording recording = run.session().recording();
    Secrets secrets = run.session().secrets();
    List<Failure> failures = new ArrayList<>();
    run.refused()
        .forEach(
            (test, url) ->
                failures.add(
                    failure(
                        test,
                        secrets.redact(
                            "It tried to reach "
                                + url.origin()
                                + url.path()
                                + ", which is outside the base URL."))));
    late.ifPresent(
        test ->
            failures.add(
                failure(
                    test,
                    "It was still running when the suite's "
                        + job.passLimit().toSeconds()
                        + " s ran out.")));
    for (Node node : recording.nodes()) {
      if (node.outcome() instanceof Outcome.Failed failed
          && !run.refused().containsKey(node.name())
          && !late.equals(Optional.of(node.name()))) {
        String message = secrets.brief(failed.failure().toString(), LONGEST_MESSAGE);
        failures.add(
            failure(
                node.name(), preface + message + telling(recording.exchangesOf(node), secrets)));
      }
    }
    return failures;
  }

  private static Failure failure(TestName test, String message) {
    return new Failure(test.simpleClassName(), test.method(), message);
  }

  /** The first request that was turned down, or else the last one before the clean-up. */
  private static String telling(List<Exchange> exchanges, Secrets secrets) {
    return exchanges.stream()
        .filter(exchange -> !isAnswered(exchange))
        .findFirst()
        .or(
            () ->
                exchanges.stream()
                    .reduce(
                        (earlier, later) ->
                            later.request().method().equals("DELETE") ? earlier : later))
        .map(
            exchange ->
                exchange.request()
                    + exchange
                        .response()
                        .map(
                            answer ->
                                " answered "
                                    + answer.status()
                                    + " "
                                    + answer.message().text().orElse(""))
                        .orElse(" got no answer"))
        .map(text -> " [" + secrets.brief(text, LONGEST_ANSWER).strip() + "]")
        .orElse("");
  }

  private static boolean isAnswered(Exchange exchange) {
    return exchange.response().filter(response -> response.status() / 100 == 2).isPresent();
  }

  private Graded gradeInTime(Session session, Job job) throws InterruptedException {
    FutureTask<Graded> grading = new FutureTask<>(() -> grade(session, job.reports()));
    Thread thread = new Thread(grading, "antigen-grading");
    thread.setDaemon(true);
    thread.start();
    try {
      return grading.get(job.gradingLimit().toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new SetUpException(
          "Grading took more than "
              + job.gradingLimit().toSeconds()
              + " s. Raise timeouts.antigen, or set stop_on_first_catch.");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      grading.cancel(true);
    }
  }

  private Graded grade(Session session, Path reports) {
    Recording recording = session.recording();
    Router router = new Router(rules.catalogue().operations());
    long answered =
        recording.exchanges().stream()
            .filter(SessionExaminer::isAnswered)
            .map(Exchange::request)
            .flatMap(request -> router.route(request.method(), request.url().segments()).stream())
            .map(route -> route.operation().key())
            .distinct()
            .count();
    long start = System.nanoTime();
    Session.Graded graded = session.gradeGenerated(reports);
    Score score = graded.score();
    return new Graded(
        (int) recording.nodes().stream().filter(Node::isPassedTest).count(),
        (int) answered,
        count(score.tally()),
        count(score.tally(Basis.SPEC_DERIVABLE)),
        count(score.tally(Basis.DOMAIN_ONLY)),
        graded.text(),
        reports,
        Duration.ofNanos(System.nanoTime() - start));
  }

  private static Count count(Tally tally) {
    return new Count(tally.caught(), tally.total(), tally.detectionRate().orElse(0));
  }
}
