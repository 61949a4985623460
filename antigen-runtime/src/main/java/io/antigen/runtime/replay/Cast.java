package io.antigen.runtime.replay;

import io.antigen.runtime.config.Setting;
import io.antigen.runtime.config.TestSettings;
import io.antigen.runtime.plan.Unit;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Recording;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The tests of a replay: those that are judged, and the earlier ones that they depend on. */
final class Cast {
  private static final int TIME_FACTOR = 3;

  /** A first control may have to start an application that the recorded test found running. */
  static final Duration START_UP = Duration.ofSeconds(60);

  private final List<Node> all;
  private final List<Node> judged;
  private final TestSettings settings;
  private final boolean live;

  private final Map<String, Node> byId = new HashMap<>();

  private Cast(List<Node> all, List<Node> judged, TestSettings settings, boolean live) {
    this.live = live;
    this.all = all;
    this.judged = judged;
    this.settings = settings;
    all.forEach(test -> test.lineage().forEach(node -> byId.put(node.id(), node)));
  }

  /** A unit's tests and no others. Saved recordings are never replayed live. */
  static Cast alone(Unit unit, Stage stage) {
    boolean live =
        unit.settings().get(Setting.REPLAY) == Setting.ReplayMode.LIVE
            && stage.recordCommand().isEmpty();
    return new Cast(unit.tests(), unit.tests(), unit.settings(), live);
  }

  /**
   * This cast after the earlier tests of its class, if there are any. Tests that made no request
   * are among them only in a class that declares a flow.
   */
  Optional<Cast> afterEarlierTests(Recording recording, Predicate<Node> mayRun) {
    Node last = judged.get(judged.size() - 1);
    boolean isFlow = last.isWithin(Node.Role.ORDERED) || last.isWithin(Node.Role.SHARED);
    List<Node> siblings = recording.testsWithin(last.topClass());
    List<Node> longer =
        siblings.subList(0, siblings.indexOf(last) + 1).stream()
            .filter(
                test ->
                    judged.contains(test)
                        || (mayRun.test(test)
                            && (isFlow || !recording.exchangesOf(test).isEmpty())))
            .toList();
    return longer.size() > all.size()
        ? Optional.of(new Cast(longer, judged, settings, live))
        : Optional.empty();
  }

  /** This cast without some tests, if that removes any and leaves one to judge. */
  Optional<Cast> without(Predicate<Node> unwanted) {
    List<Node> rest = all.stream().filter(unwanted.negate()).toList();
    List<Node> restJudged = judged.stream().filter(unwanted.negate()).toList();
    return restJudged.isEmpty() || rest.size() == all.size()
        ? Optional.empty()
        : Optional.of(new Cast(rest, restJudged, settings, live));
  }

  List<Node> all() {
    return all;
  }

  List<Node> judged() {
    return judged;
  }

  TestSettings settings() {
    return settings;
  }

  boolean isLive() {
    return live;
  }

  /** The recorded twin of a test or container that starts in a replay. */
  Optional<Node> node(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** RestAssured's settings as these tests found them. */
  Globals clientSettings() {
    return all.stream().flatMap(test -> test.globals().stream()).findFirst().orElse(Globals.NONE);
  }

  Duration firstLimit() {
    return limitAfter(Duration.ZERO).plus(START_UP);
  }

  /** How long a replay may take, once a control has taken this long. */
  Duration limitAfter(Duration control) {
    Duration recorded = all.stream().map(Node::duration).reduce(Duration.ZERO, Duration::plus);
    return Collections.max(List.of(recorded, control))
        .multipliedBy(TIME_FACTOR)
        .plusSeconds(settings.get(Setting.GRACE_SECONDS));
  }
}
