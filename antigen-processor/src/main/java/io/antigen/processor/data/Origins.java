package io.antigen.processor.data;

import io.antigen.processor.data.Need.Source;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter.In;
import io.antigen.runtime.json.FieldPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the operations from which a path parameter can come. */
final class Origins {
  private final Map<String, Endpoint> creators = new LinkedHashMap<>();
  private final Map<String, Endpoint> listings = new LinkedHashMap<>();
  private final Map<Endpoint, String> nouns = new HashMap<>();
  private final Map<String, List<Source>> namesakes = new HashMap<>();
  private final List<Endpoint> linking;

  Origins(List<Endpoint> endpoints) {
    for (Endpoint endpoint : endpoints) {
      Route route = Route.of(endpoint);
      nouns.put(endpoint, Nouns.stem(route.noun()));
      if (route.lastParameter().isEmpty() && endpoint.method().matches("GET|POST")) {
        (endpoint.method().equals("GET") ? listings : creators)
            .putIfAbsent(route.shape(), endpoint);
      }
    }
    for (Endpoint endpoint : endpoints) {
      Route route = Route.of(endpoint);
      if (endpoint.method().matches("PUT|POST")
          && endpoint.responses().stream().anyMatch(response -> response.status() == 201)) {
        route
            .lastParameter()
            .ifPresent(id -> creators.putIfAbsent(route.before(id).shape(), endpoint));
      }
    }
    linking =
        endpoints.stream()
            .filter(each -> each.successes().stream().anyMatch(answer -> !answer.links().isEmpty()))
            .toList();
  }

  List<Endpoint> creators() {
    return List.copyOf(creators.values());
  }

  Optional<Endpoint> listing(Route collection) {
    return Optional.ofNullable(listings.get(collection.shape()));
  }

  /**
   * Whether an operation is on the very object that a creator makes, not on one that it links to.
   */
  boolean makes(Endpoint creator, Endpoint item) {
    return Objects.equals(nouns.get(creator), nouns.get(item))
        || Route.of(item).segments().stream().filter(each -> each.contains("{")).count() == 1;
  }

  /** The collection's creator, links, creators of the same noun, the listing, then guesses. */
  List<Source> ofPath(Endpoint endpoint, String name) {
    Route collection = Route.of(endpoint).before(name);
    String noun = Nouns.stem(collection.noun());
    List<Source> found = new ArrayList<>();
    Endpoint direct = creators.get(collection.shape());
    if (direct != null) {
      found.add(created(direct, endpoint, name));
    }
    for (Endpoint producer : linking) {
      List<Carrier> carriers = linked(producer, endpoint, name).toList();
      if (!carriers.isEmpty() && producer.method().matches("GET|POST|PUT")) {
        found.add(new Source(producer, carriers, true));
      }
    }
    List<String> owners = Nouns.owners(name);
    for (Endpoint creator : creators.values()) {
      String made = nouns.getOrDefault(creator, "");
      if (made.equals(noun) || owners.contains(made)) {
        // Under another parent, a member has to be put there in some way that the spec does not
        // show.
        boolean certain = !collection.shape().contains("{}") && made.equals(noun);
        found.add(new Source(creator, created(creator, endpoint, name).carriers(), certain));
      }
    }
    listing(collection).flatMap(list -> listed(list, name)).ifPresent(found::add);
    if (found.isEmpty() && !Nouns.isBareId(name)) {
      finders(owners, name).forEach(found::add);
      found.addAll(namesakes.computeIfAbsent(name, this::guesses));
    }
    Map<Endpoint, Source> distinct = new LinkedHashMap<>();
    found.forEach(source -> distinct.putIfAbsent(source.producer(), source));
    distinct.remove(endpoint);
    return List.copyOf(distinct.values());
  }

  /** The listings of things with one of these stems. */
  Stream<Source> finders(List<String> stems, String name) {
    return listings.values().stream()
        .filter(list -> stems.contains(nouns.get(list)))
        .flatMap(list -> listed(list, name).stream());
  }

  private List<Source> guesses(String name) {
    return creators.values().stream()
        .map(creator -> new Source(creator, Carriers.named(creator, name), false))
        .filter(source -> !source.carriers().isEmpty())
        .sorted(
            Comparator.comparing(
                source -> source.producer().response(201).filter(r -> r.status() == 201).isEmpty()))
        .toList();
  }

  private static Optional<Source> listed(Endpoint list, String name) {
    return Optional.of(new Source(list, Carriers.listed(list, name), true))
        .filter(source -> !source.carriers().isEmpty());
  }

  private static Source created(Endpoint creator, Endpoint consumer, String name) {
    Stream<Carrier> chosen =
        Route.of(creator).lastParameter().stream()
            .map(id -> new Carrier.Sent(new Slot(In.PATH, FieldPath.ROOT.key(id))));
    return new Source(
        creator,
        Stream.of(linked(creator, consumer, name), chosen, Carriers.ofId(creator, name).stream())
            .flatMap(carriers -> carriers)
            .distinct()
            .toList(),
        true);
  }

  private static Stream<Carrier> linked(Endpoint producer, Endpoint consumer, String name) {
    return producer.successes().stream()
        .flatMap(response -> response.links().stream())
        .filter(link -> link.leadsTo(consumer))
        .flatMap(
            link ->
                Stream.of(name, "path." + name).map(key -> link.parameters().getOrDefault(key, "")))
        .flatMap(expression -> Carriers.of(expression).stream());
  }
}
