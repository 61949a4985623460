package io.antigen.generator.verify;

import io.antigen.processor.data.Need;
import io.antigen.processor.data.Request;
import io.antigen.processor.data.Resource;
import io.antigen.processor.data.Route;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter.In;
import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps a run's writes away from objects that it did not make. */
record Ownership(Wiring wiring, Pool pool) {
  /** Whether each id in a write is that of a living object of this run's, or of no object. */
  boolean allows(Step step, Request request, Moment moment) {
    Endpoint endpoint = step.endpoint();
    if (!Wiring.writes(endpoint)) {
      return true;
    }
    boolean namesNoStranger =
        unowned(step, request).allMatch(need -> isVacant(need, request, moment));
    return namesNoStranger
        && wiring.ownKey(endpoint).stream()
            .filter(key -> !pool.isAlive(step.references().get(key.slot())))
            .filter(
                key ->
                    wiring.needs(endpoint).stream()
                        .noneMatch(need -> need.slot().equals(key.slot())))
            .flatMap(key -> probes(key, request))
            .noneMatch(probe -> moment.answer(probe).isSuccess());
  }

  /** The ids in a request that should be of this run's objects, and are not. */
  Stream<Need> unowned(Step step, Request request) {
    return wiring.needs(step.endpoint()).stream()
        .filter(need -> need.slot().in() == In.PATH || Wiring.creators(need).findAny().isPresent())
        .filter(need -> step.references().containsKey(need.slot()) || isSent(need, request))
        .filter(need -> !pool.isAlive(step.references().get(need.slot())));
  }

  private static boolean isSent(Need need, Request request) {
    return request.at(need.slot()).isPresent()
        || (need.required() && need.slot().path().hasWildcard());
  }

  private boolean isVacant(Need need, Request request, Moment moment) {
    List<Call> probes = probes(need, request).toList();
    return !probes.isEmpty() && probes.stream().map(moment::answer).allMatch(Answer::isNotFound);
  }

  /** The GETs that would find the object that a request names in one place. */
  private Stream<Call> probes(Need need, Request request) {
    Optional<Json> id = request.at(need.slot()).filter(value -> !value.isContainer());
    Stream<String> direct =
        Wiring.creators(need)
            .flatMap(source -> wiring.resources.createdBy(source.producer()).stream())
            .flatMap(resource -> resource.items().stream())
            .filter(item -> item.method().equals("GET") && wiring.inPath(item).count() <= 1)
            .flatMap(
                read ->
                    id
                        .map(
                            value ->
                                read.path().replaceFirst("\\{[^{}]*}", Call.encode(value.text())))
                        .stream());
    int depth = Route.of(request.endpoint()).segments().indexOf("{" + need.slot().name() + "}") + 1;
    List<String> sent = List.of(Endpoint.pathOf(request.target()).split("/", -1));
    Stream<String> nested =
        need.slot().in() == In.PATH && depth > 0
            ? Stream.of(String.join("/", sent.subList(0, depth + 1)))
            : Stream.empty();
    return Stream.concat(direct, nested)
        .filter(
            target ->
                !PathTemplate.segments(target).isEmpty() && wiring.route("GET", target).isPresent())
        .distinct()
        .map(Call::get);
  }

  /** The listing to which a request would add, for {@link #isNew} to look into afterwards. */
  Optional<Call> listing(Request request) {
    return wiring
        .resources
        .createdBy(request.endpoint())
        .filter(resource -> resource.create().method().equals("POST"))
        .flatMap(Resource::list)
        .map(list -> Call.get(Endpoint.pathOf(request.target())));
  }

  /** Enters what a request made or deleted in the pool, and gives the new object. */
  Optional<Thing> book(
      Step step, Request request, Answer answer, Optional<Answer> listed, Moment moment) {
    Endpoint endpoint = step.endpoint();
    boolean creates = wiring.resources.createdBy(endpoint).filter(wiring::isKept).isPresent();
    if (!creates) {
      if (answer.isSuccess() && endpoint.method().equals("DELETE")) {
        pool.deleted(step, Call.of(request), moment);
      } else if (answer.isSuccess() && endpoint.method().equals("PUT")) {
        pool.put(step.number(), request);
      }
      return Optional.empty();
    }
    List<Thing> parents =
        wiring.needs(endpoint).stream()
            .flatMap(need -> Stream.ofNullable(step.references().get(need.slot())))
            .flatMap(reference -> pool.get(reference.step()).stream())
            .toList();
    if (answer.isSuccess()) {
      Thing thing = new Thing(step.number(), request, answer, parents);
      if (isNew(thing, listed, moment)) {
        pool.add(thing);
        return Optional.of(thing);
      } else if (!pool.knows(thing)) {
        pool.disown(thing, "it answered with an object that may be someone else's");
      }
    } else {
      // An error's body has no id to trust, but one that was sent is known to have been free.
      Thing thing = new Thing(step.number(), request, Answer.missing(Answer.NONE, ""), parents);
      if (!answer.isRefusal() && pool.reading(thing).isPresent()) {
        pool.owe(thing);
      } else if (mayHaveMade(request, answer, listed, moment)) {
        pool.disown(thing, "it gave " + (answer.status() > 0 ? answer.status() : answer));
      }
    }
    return Optional.empty();
  }

  /** Whether a creator that did not succeed could have stored something all the same. */
  private boolean mayHaveMade(
      Request request, Answer answer, Optional<Answer> listedBefore, Moment after) {
    if (answer.isRefusal()) {
      return grown(request, listedBefore, after).isPresent();
    }
    // A request that timed out may take effect at any time.
    return answer.status() == Answer.NONE
        || listedBefore
            .filter(Answer::isSuccess)
            .filter(
                before -> before.text().equals(after.answer(listing(request).orElseThrow()).text()))
            .isEmpty();
  }

  /**
   * Whether a creator answered with an object of its making. Some answer with one that was there,
   * and a spec can mislead about which field is the id.
   */
  private boolean isNew(Thing thing, Optional<Answer> listedBefore, Moment after) {
    if (listedBefore.filter(listed -> lists(listed, thing)).isPresent()) {
      return false;
    }
    Json stored =
        pool.reading(thing)
            .map(after::answer)
            .filter(Answer::isSuccess)
            .map(Answer::body)
            .orElse(Json.NULL);
    List<Map.Entry<String, Json>> shared =
        thing.sent().body().members().entrySet().stream()
            .filter(field -> field.getValue().kind() == Json.Kind.STRING)
            .filter(field -> stored.members().containsKey(field.getKey()))
            .toList();
    return shared.isEmpty()
        || shared.stream()
            .anyMatch(
                field -> {
                  Json kept = stored.members().getOrDefault(field.getKey(), Json.NULL);
                  return kept.isNull()
                      || Values.same(kept, field.getValue())
                      || kept.text().equalsIgnoreCase(field.getValue().text());
                })
        || grown(thing.sent(), listedBefore, after).filter(now -> lists(now, thing)).isPresent();
  }

  private boolean lists(Answer listing, Thing thing) {
    Optional<Json> id = wiring.identity(thing.creator()).flatMap(thing::value);
    return id.isPresent()
        && elements(listing.body())
            .flatMap(
                element ->
                    wiring.idFields(thing.creator()).stream()
                        .flatMap(name -> Stream.ofNullable(element.members().get(name)))
                        .limit(1))
            .anyMatch(listed -> Values.same(listed, id.get()));
  }

  /** The listing after a request, if it is longer than it was. */
  private Optional<Answer> grown(Request request, Optional<Answer> listedBefore, Moment after) {
    return listedBefore
        .filter(Answer::isSuccess)
        .flatMap(
            before ->
                listing(request)
                    .map(after::answer)
                    .filter(Answer::isSuccess)
                    .filter(now -> elements(now.body()).count() > elements(before.body()).count()));
  }

  /** The elements of a listing, which may be in an envelope. */
  private static Stream<Json> elements(Json listing) {
    return Stream.concat(Stream.of(listing), listing.members().values().stream())
        .flatMap(array -> array.items().stream());
  }
}
