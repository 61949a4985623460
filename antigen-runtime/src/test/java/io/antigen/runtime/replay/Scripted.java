package io.antigen.runtime.replay;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Layer;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Plan;
import io.antigen.runtime.plan.Planner;
import io.antigen.runtime.plan.Rulebook;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Failure;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.Scope;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Recorder;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Routing;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.traffic.Switchboard;
import io.antigen.runtime.traffic.Traffic;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.RuleFacts;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Grades tests that are plain functions, through the real recorder, planner and replayer. It stands
 * in for JUnit and the proxy, so that a test's every run can be scripted.
 */
final class Scripted implements Replayer.Line {
  /** What a scripted test is given. */
  interface Client {
    /** The response, or null if the connection was closed. */
    Message send(Request request);

    default Json json(String line, String body) {
      return send(Traffic.request(line, body)).json().orElseThrow();
    }

    default String get(String path, String field) {
      return FieldPath.parse(field).valueIn(json("GET " + path, "")).text();
    }
  }

  record Compiled(Rule rule, List<Fault> faults) implements Negation {}

  record Compilation(
      List<Negation> negations,
      List<Operation> operations,
      Config config,
      List<Rule.Origin> origins)
      implements Catalogue {}

  private final Function<Request, Response> server;
  private final Map<String, Consumer<Client>> tests = new LinkedHashMap<>();
  private final List<Negation> negations = new ArrayList<>();
  private Layer layer = Layer.of(Scope.EVERY_TEST);
  private volatile Switchboard switchboard;
  private int live;
  private Rule.Origin origin = Rule.Origin.DECLARED;

  Scripted(Function<Request, Response> server) {
    this.server = server;
  }

  Scripted rule(String operation, Clause clause) {
    return rule(operation, Formula.that(clause));
  }

  Scripted rule(String operation, Formula formula) {
    String[] parts = operation.split(" ", 2);
    Rule rule =
        new Rule(
            Operation.of(parts[0], parts[1]),
            "rule",
            Rule.Origin.DECLARED,
            "",
            "rules.yml:1",
            Scope.EVERY_TEST,
            formula);
    negations.add(new Compiled(rule, formula.faults(Set.of(Quantifier.ALL))));
    return this;
  }

  Scripted from(Rule.Origin source) {
    origin = source;
    return this;
  }

  Scripted test(String name, Consumer<Client> body) {
    tests.put(name, body);
    return this;
  }

  Scripted set(Setting<?> setting, String value) {
    layer = layer.set(setting, value);
    return this;
  }

  /** How many requests reached the server. */
  int liveRequests() {
    return live;
  }

  /** The verdict on each test and fault. */
  List<Verdict> verdicts() {
    return grade().faults().stream()
        .flatMap(fault -> fault.trials().stream())
        .map(Trial::verdict)
        .toList();
  }

  Score grade() {
    Recorder recorder = new Recorder(() -> false);
    switchboard = recorder;
    Node engine = new Node("engine", null, new TestName("engine", "", ""), Node.Role.ENGINE, null);
    Node type = new Node("class", engine, new TestName("Suite", "", ""), Node.Role.CONTAINER, null);
    for (String name : tests.keySet()) {
      Node test = new Node(name, type, new TestName("Suite", name, ""), Node.Role.TEST, null);
      recorder.started(test);
      recorder.finished(test, run(test));
    }
    Catalogue catalogue =
        new Compilation(
            negations, List.of(), new Config(List.of(layer), Map.of()), List.of(origin));
    Recording recording = recorder.recording();
    Secrets secrets = recording.secrets(List.of());
    try (Replayer replayer =
        new Replayer(
            new Stage(
                recording,
                catalogue.router(),
                secrets,
                SharedState.NONE,
                () -> false,
                test -> Optional.empty(),
                Optional.empty()),
            this::rerun,
            this,
            Pace.PLAIN)) {
      Rulebook rulebook = new Rulebook(catalogue);
      Plan plan =
          Planner.plan(rulebook.about(recording, secrets), recording, secrets, node -> true);
      Findings findings = Grader.grade(plan, replayer, catalogue.config(), Memory.NONE, done -> {});
      return Score.of(
          rulebook.tried(findings).negations().stream()
              .map(negation -> RuleFacts.of(negation, Quantifier.ALL, List.of(), text -> text))
              .toList(),
          findings,
          Score.Suite.WRITTEN);
    }
  }

  private void rerun(List<Node> selected, Rerunner.Observer observer) {
    for (Node test : selected) {
      observer.started(test.id());
      Outcome outcome = run(test);
      observer.finished(test.id(), node -> outcome);
    }
  }

  private Outcome run(Node test) {
    try {
      tests.get(test.id()).accept(this::send);
      return new Outcome.Passed();
    } catch (AssertionError | RuntimeException e) {
      return new Outcome.Failed(
          new Failure(String.valueOf(e.getMessage()), "", e.getClass().getName()));
    }
  }

  private Message send(Request request) {
    Routing routing = switchboard.route(switchboard.lane(), request);
    if (routing instanceof Routing.Forward forward) {
      live++;
      Response response = server.apply(request);
      forward.observer().accept(Optional.of(response));
      return inject(forward.injection(), response);
    }
    return routing instanceof Routing.Answer answer
        ? inject(answer.injection(), answer.baseline())
        : null;
  }

  private Message inject(Optional<Routing.Injection> injection, Response response) {
    return injection
        .map(on -> on.apply().apply(on.fault(), response).message())
        .orElse(response.message());
  }

  @Override
  public void connect(Switchboard replay) {
    switchboard = replay;
  }

  @Override
  public void sealThisThread() {}

  @Override
  public void cutOff(Thread abandoned) {}
}
