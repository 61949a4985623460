package io.antigen.runtime.statics;

import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.code.SharedValues;
import io.antigen.runtime.code.SharedValues.Name;
import io.antigen.runtime.code.SharedValues.Use;
import io.antigen.runtime.replay.SharedState;
import io.antigen.runtime.statics.Survey.Place;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Slot;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The project's static state and the system properties, as each test found and left them. */
public final class Statics implements SharedState {
  /** The moments at which a node started and ended. */
  private record Span(int start, int end) {}

  private final ProjectCode code;
  private final Survey survey;
  private final Map<Node, Span> spans = new HashMap<>();
  private final Map<Node, SharedValues> used = new HashMap<>();
  private Map<Name, Map<Slot, History>> histories = Map.of();
  private int now;

  public Statics(ProjectCode code) {
    this.code = code;
    survey = new Survey(code);
  }

  @Override
  public synchronized void note(Node node) {
    if (node.role() != Node.Role.TEST) {
      return;
    }
    now++;
    spans.merge(node, new Span(now, now), (begun, unused) -> new Span(begun.start(), now));
    node.topClass().testClass().map(Class::getClassLoader).ifPresent(survey::include);

    // What can no longer be reached is forgotten, so that it can be collected.
    Map<Name, Map<Slot, History>> found = new HashMap<>();
    for (Place place : survey.places()) {
      History history =
          Optional.ofNullable(historiesOf(place.name()).get(place.slot())).orElseGet(History::new);
      history.add(now, survey.read(place.slot()));
      found.computeIfAbsent(place.name(), name -> new HashMap<>()).put(place.slot(), history);
    }
    histories = found;
  }

  private Map<Slot, History> historiesOf(Name name) {
    return histories.getOrDefault(name, Map.of());
  }

  @Override
  public synchronized List<Globals> changedSince(List<Node> tests) {
    Map<Slot, Optional<Object>> read = new HashMap<>();
    Map<Slot, Optional<Object>> all = new HashMap<>();
    Set<Name> settled = new HashSet<>();
    for (Node test : tests) {
      Span span = spans.getOrDefault(test, new Span(now, now));
      SharedValues own = used.computeIfAbsent(test, unused -> new SharedValues(code, test));
      for (Name name : own.names()) {
        if (!settled.add(name) || !(name.isProperty() || histories.containsKey(name))) {
          continue;
        }
        // What it only reads may have been written while it ran, as by a server in this JVM.
        if (own.useOf(name) == Use.READ) {
          addIfChanged(name, span.end(), read);
        } else if (own.useOf(name) == Use.KEPT) {
          addIfChanged(name, span.start(), all);
        }
      }
    }
    all.putAll(read);
    return Stream.of(all, read).filter(values -> !values.isEmpty()).map(Globals::new).toList();
  }

  private void addIfChanged(Name name, int moment, Map<Slot, Optional<Object>> values) {
    Map<Slot, History> slots = historiesOf(name);
    if (name.isProperty() && slots.isEmpty()) {
      slots = Map.of(new Slot.Property(name.text()), new History());
    }
    slots.forEach(
        (slot, history) ->
            (history.reachesBackTo(moment) ? history.at(moment) : survey.initial(slot))
                .filter(then -> survey.hasLeft(slot, then))
                .ifPresent(then -> values.put(slot, Optional.ofNullable(then.value()))));
  }
}
