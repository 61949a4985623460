package io.antigen.runtime.replay;

import io.antigen.runtime.api.Router;
import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Values;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Part;
import io.antigen.runtime.traffic.Request;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares the requests of one replay with their recorded twins, and tells a {@link Carry}. */
final class Differences {
  private final Carry carry;
  private final Router router;
  private final Map<Integer, Json> bodiesServed = new LinkedHashMap<>();
  private final Set<Integer> pickedFrom = new HashSet<>();
  private boolean answeredStale;
  private Optional<Fault.Applied> fault = Optional.empty();

  Differences(Carry carry, Router router) {
    this.carry = carry;
    this.router = router;
  }

  /** From now on the test may send the fault's value back, and that must not be carried. */
  void faultServed(Fault.Applied applied) {
    fault = Optional.of(applied);
  }

  /** Learns from a request that {@code recorded} is about to answer. */
  void learn(Exchange recorded, Request replayed) {
    if (!carry.isEmpty() || !isIdentical(recorded.request(), replayed)) {
      carry.nextRequest();
      Map<FieldPath, Json> sent =
          Part.of(replayed).stream()
              .collect(Collectors.toMap(Part::place, Part::value, (first, second) -> first));
      for (Part was : Part.of(recorded.request())) {
        Json now = sent.get(was.place());
        if (now == null || !isComparedWhole(was.value(), now)) {
          continue;
        }
        if (comesFromFault(was.value(), now)) {
          answeredStale |= shapesAnswer(was, recorded);
        } else {
          followPick(was.value(), now);
          carry.add(was.place(), nameOf(was, recorded), was.value(), now);
        }
      }
    }
    recorded
        .response()
        .flatMap(response -> response.message().json())
        .ifPresent(body -> bodiesServed.put(recorded.sequence(), body));
  }

  /** The exchanges with a list from which the test picked another element than when recorded. */
  Set<Integer> pickedFrom() {
    return Set.copyOf(pickedFrom);
  }

  /** Whether the test sent the fault back and got the answer that was given to the true value. */
  boolean answeredStale() {
    return answeredStale;
  }

  /**
   * A query, or a body that is echoed, would have got another answer that the test might accept. A
   * wrong id in a path or a wrong token in a header would only have got it a refusal.
   */
  private static boolean shapesAnswer(Part part, Exchange recorded) {
    return part.isInQuery() || (part.isInBody() && echoes(part, recorded).findAny().isPresent());
  }

  private static Stream<Part> echoes(Part part, Exchange recorded) {
    return recorded.response().stream()
        .flatMap(response -> Part.of(response.message()).stream())
        .filter(echo -> Values.same(echo.value(), part.value()));
  }

  static boolean isIdentical(Request was, Request now) {
    return was.url().equals(now.url())
        && was.message().headers().equals(now.message().headers())
        && was.message().hasSameBody(now.message());
  }

  /** Containers of one shape are compared value by value instead. */
  private static boolean isComparedWhole(Json was, Json now) {
    return !was.isContainer()
        || was.items().size() != now.items().size()
        || !was.members().keySet().equals(now.members().keySet());
  }

  private boolean comesFromFault(Json was, Json now) {
    if (fault.isEmpty() || Values.same(was, now)) {
      return false;
    }
    for (Edit edit : fault.get().edits()) {
      Json truth = edit.path().valueIn(fault.get().before());
      Json lie = Objects.requireNonNullElse(edit.value(), Json.NULL);
      boolean whole =
          (Values.same(now, lie) || now.text().equals(lie.text())) && carry.standsFor(was, truth);
      if (whole || was.text().replace(truth.text(), lie.text()).equals(now.text())) {
        return true;
      }
    }
    return false;
  }

  /** A segment is named after the field of the response that echoes it. */
  private String nameOf(Part part, Exchange recorded) {
    if (part.segment().isEmpty()) {
      return part.name();
    }
    Request request = recorded.request();
    String parameter =
        router
            .template(request.method(), request.url().segments())
            .flatMap(template -> template.parameterAt(part.segment().getAsInt()))
            .orElse("id");
    List<String> echoes = echoes(part, recorded).map(echo -> Carry.plain(echo.name())).toList();
    Stream<String> likely = Stream.of(Carry.plain(parameter), "id").filter(echoes::contains);
    return Stream.concat(likely, echoes.stream().filter(name -> name.endsWith("id")))
        .findFirst()
        .orElse(parameter);
  }

  /**
   * A test that picks a random element of a list sends one of its values and expects the others
   * back. So if the old and the new value identify two elements of a list, all their values pair
   * up.
   */
  private void followPick(Json was, Json now) {
    if (was.isContainer() || was.kind() == Json.Kind.BOOLEAN || Values.same(was, now)) {
      return;
    }
    bodiesServed.forEach(
        (sequence, body) ->
            body.walk(
                (path, list) -> {
                  if (followPick(list, was, now)) {
                    pickedFrom.add(sequence);
                  }
                }));
  }

  private boolean followPick(Json list, Json was, Json now) {
    for (String key :
        list.items().isEmpty() ? Set.<String>of() : list.items().get(0).members().keySet()) {
      Optional<Json> old = only(list, key, was);
      Optional<Json> picked = only(list, key, now);
      if (old.isPresent() && picked.isPresent()) {
        pairUp(old.get(), picked.get());
        return true;
      }
    }
    return false;
  }

  private static Optional<Json> only(Json list, String key, Json value) {
    List<Json> matches =
        list.items().stream()
            .filter(item -> Values.same(item.members().getOrDefault(key, Json.NULL), value))
            .toList();
    return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
  }

  private void pairUp(Json old, Json picked) {
    old.walk(
        (path, was) ->
            path.find(picked)
                .filter(now -> isComparedWhole(was, now))
                .ifPresent(now -> carry.addImplied(path, was, now)));
  }
}
