package io.antigen.runtime.statics;

import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.code.SharedValues;
import io.antigen.runtime.code.SharedValues.Name;
import io.antigen.runtime.code.Stateful;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.replay.SharedState;
import io.antigen.runtime.statics.Survey.Place;
import io.antigen.runtime.statics.Timeline.Span;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Slot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The project's static state and the system properties, as each test found and left them. */
public final class Statics implements SharedState {
  private final ProjectCode code;
  private final Anatomy anatomy;
  private final Survey survey;
  private final Timeline timeline = new Timeline();
  private final Map<Node, SharedValues> used = new HashMap<>();
  private Map<Name, Map<Slot, History>> histories = Map.of();

  public Statics(ProjectCode code) {
    this.code = code;
    anatomy = new Anatomy(code);
    survey = new Survey(Stateful.in(code), anatomy);
  }

  @Override
  public synchronized void note(Node node) {
    if (node.role() == Node.Role.ENGINE) {
      return;
    }
    int now = timeline.tick(node);
    node.topClass().testClass().map(Class::getClassLoader).ifPresent(survey::include);

    // What can no longer be reached is forgotten, so that it can be collected.
    Map<Name, Map<Slot, History>> found = new HashMap<>();
    for (Place place : survey.places()) {
      History history =
          Optional.ofNullable(histories.getOrDefault(place.name(), Map.of()).get(place.slot()))
              .orElseGet(() -> new History(place.slot(), anatomy));
      history.note(now);
      found.computeIfAbsent(place.name(), name -> new HashMap<>()).put(place.slot(), history);
    }
    histories = found;
  }

  @Override
  public synchronized Globals changedSince(List<Node> tests) {
    return globals(read(tests));
  }

  private Map<History, Reading> read(List<Node> tests) {
    Map<History, Reading> past = new HashMap<>();
    Set<Name> settled = new HashSet<>();
    for (Node test : tests) {
      Span span = timeline.spanOf(test);
      settled.addAll(usedBy(test).written());
      usedBy(test).read().stream()
          .filter(settled::add)
          .flatMap(name -> historiesOf(name).stream())
          .forEach(each -> each.readIn(span).ifPresent(then -> past.put(each, then)));
    }
    return past;
  }

  /**
   * An object with no {@code equals} may be a singleton, so at first only its fields are forgotten.
   * The second way takes it for a body, and has it made again.
   */
  @Override
  public synchronized List<Forgetting> without(
      List<Json> values, List<Node> tests, boolean isFromClass) {
    // To forget a value must not start a server or seed a database again.
    Likeness narrow = new Likeness(anatomy, values, anatomy::isData);
    Map<History, Reading> least = kept(narrow, tests, isFromClass, SharedValues::isContained);
    Likeness wide = new Likeness(anatomy, values, any -> true);
    Map<History, Reading> most =
        kept(wide, tests, isFromClass, part -> part.isContained() && !part.startsThreads());

    List<Forgetting> ways = new ArrayList<>();
    if (!least.isEmpty()) {
      ways.add(forgetting(least, narrow, read(tests)));
    }
    if (!most.isEmpty() && !most.equals(least)) {
      ways.add(forgetting(most, wide, withAllElse(read(tests), tests)));
    }
    return ways;
  }

  private Map<History, Reading> kept(
      Likeness likeness,
      List<Node> tests,
      boolean isFromClass,
      Predicate<SharedValues> mayRunAgain) {
    Map<History, Reading> kept = new HashMap<>();
    for (Node test : tests) {
      Span span = timeline.spanOf(test);
      SharedValues own = usedBy(test);
      if (!span.isAlone() || !mayRunAgain.test(own)) {
        continue;
      }
      SharedValues setUp = SharedValues.ofSetUp(code, test, isFromClass);
      for (Name name : own.read()) {
        if (!own.counted().contains(name)) {
          int from =
              mayRunAgain.test(setUp) && setUp.read().contains(name) ? span.setUp() : span.start();
          for (History each : historiesOf(name)) {
            each.without(likeness, from, span.end())
                .ifPresent(then -> kept.putIfAbsent(each, then));
          }
        }
      }
    }
    return kept;
  }

  /** An object that is made again may set other state, which has to return with the old one. */
  private Map<History, Reading> withAllElse(Map<History, Reading> past, List<Node> tests) {
    for (Node test : tests) {
      SharedValues own = usedBy(test);
      Stream.concat(own.read().stream(), own.written().stream())
          .filter(name -> !own.counted().contains(name))
          .flatMap(name -> historiesOf(name).stream())
          .forEach(each -> each.read().ifPresent(now -> past.putIfAbsent(each, now)));
    }
    return past;
  }

  private static Forgetting forgetting(
      Map<History, Reading> kept, Likeness likeness, Map<History, Reading> past) {
    past.putAll(kept);
    return new Forgetting(
        globals(past),
        () ->
            kept.entrySet().stream()
                .allMatch(each -> each.getKey().hasKept(likeness, each.getValue())));
  }

  private SharedValues usedBy(Node test) {
    return used.computeIfAbsent(test, unused -> SharedValues.of(code, test));
  }

  /** A property may have been set first by a replay. */
  private Collection<History> historiesOf(Name name) {
    return name.isProperty() && !histories.containsKey(name)
        ? List.of(new History(new Slot.Property(name.text()), anatomy))
        : histories.getOrDefault(name, Map.of()).values();
  }

  private static Globals globals(Map<History, Reading> past) {
    Map<Slot, Optional<Object>> values = new HashMap<>();
    past.forEach((history, then) -> values.put(history.slot, Optional.ofNullable(then.value())));
    return new Globals(values);
  }
}
