package io.antigen.processor.data;

import io.antigen.processor.data.Need.Source;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Parameter.In;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.rule.Field.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a spec's operations create, and what each needs to exist first. In a sequence, call each
 * producer once and share its object: a pet must belong to the owner that the path names.
 */
public final class Resources {
  private static final int DEEPEST = 4;

  private final Origins origins;
  private final Map<Endpoint, List<Need>> needs = new HashMap<>();
  private final Map<Endpoint, Resource> byCreator = new LinkedHashMap<>();
  private final Set<String> keys;

  public Resources(Spec spec) {
    origins = new Origins(spec.endpoints());
    Map<Endpoint, List<Endpoint>> items = new HashMap<>();
    for (Endpoint item : spec.endpoints()) {
      Route.of(item).lastParameter().stream()
          .flatMap(name -> origins.ofPath(item, name).stream())
          .filter(source -> source.creates() && source.certain())
          .filter(source -> origins.makes(source.producer(), item))
          .forEach(
              source ->
                  items.computeIfAbsent(source.producer(), unused -> new ArrayList<>()).add(item));
    }
    for (Endpoint creator : origins.creators()) {
      Route route = Route.of(creator);
      List<Endpoint> own = new ArrayList<>(items.getOrDefault(creator, List.of()));
      own.sort(Comparator.comparing(item -> !Route.of(item).shape().startsWith(route.shape())));
      byCreator.put(
          creator,
          new Resource(Nouns.singular(route.noun()), creator, own, origins.listing(route)));
    }
    keys =
        spec.endpoints().stream()
            .flatMap(endpoint -> endpoint.parameters().stream())
            .filter(parameter -> parameter.in() == In.PATH)
            .map(Parameter::name)
            .collect(Collectors.toSet());
  }

  /** One for each POST on a collection, and for each PUT that creates where no POST does. */
  public List<Resource> all() {
    return List.copyOf(byCreator.values());
  }

  public Optional<Resource> createdBy(Endpoint creator) {
    return Optional.ofNullable(byCreator.get(creator));
  }

  /** The names under which paths take ids. A new object needs new values in such fields. */
  public Set<String> keys() {
    return keys;
  }

  /** Path parameters in their order, then ids in the query and the body, then embedded objects. */
  public List<Need> needs(Endpoint endpoint) {
    return needs.computeIfAbsent(endpoint, this::findNeeds);
  }

  /** The fields of the body that repeat a path parameter, each with that parameter. */
  public Map<Slot, Slot> mirrors(Endpoint endpoint) {
    Map<Slot, Slot> mirrors = new LinkedHashMap<>();
    Route route = Route.of(endpoint);
    Shape body = endpoint.body().map(each -> each.schema().first()).orElse(Shape.ANY);
    for (Parameter parameter : endpoint.parameters()) {
      boolean isLast = route.lastParameter().equals(Optional.of(parameter.name()));
      String noun = Nouns.stem(route.before(parameter.name()).noun());
      body.properties()
          .forEach(
              (name, schema) -> {
                boolean same =
                    Nouns.isBareId(name)
                        ? isLast
                            && (Nouns.isBareId(parameter.name())
                                || !Nouns.owners(parameter.name()).isEmpty())
                        : Nouns.stem(name).equals(Nouns.stem(parameter.name()))
                            || (Nouns.isBareId(parameter.name())
                                && Nouns.owners(name).contains(noun));
                if (same && parameter.in() == In.PATH && !schema.isAssigned()) {
                  mirrors.put(Slot.body(FieldPath.ROOT.key(name)), Slot.of(parameter));
                }
              });
    }
    return mirrors;
  }

  private List<Need> findNeeds(Endpoint endpoint) {
    List<Need> found = new ArrayList<>();
    for (Parameter parameter : endpoint.parameters()) {
      String name = parameter.name();
      if (parameter.in() == In.PATH) {
        boolean isChosen =
            byCreator.containsKey(endpoint)
                && Route.of(endpoint).lastParameter().equals(Optional.of(name));
        if (!isChosen && parameter.schema().values().isEmpty()) {
          found.add(new Need(Slot.of(parameter), true, origins.ofPath(endpoint, name)));
        }
      } else if (parameter.required()) {
        reference(endpoint, Slot.of(parameter), true).ifPresent(found::add);
      }
    }
    endpoint.body().ifPresent(body -> within(endpoint, FieldPath.ROOT, body.schema(), true, found));
    Set<Slot> mirrored = mirrors(endpoint).keySet();
    return found.stream().filter(need -> !mirrored.contains(need.slot())).toList();
  }

  private void within(
      Endpoint endpoint, FieldPath path, Schema schema, boolean required, List<Need> found) {
    Shape shape = schema.first();
    if (path.steps().size() > DEEPEST || schema.isAssigned() || !shape.values().isEmpty()) {
      return;
    }
    if (shape.type() == Type.ARRAY) {
      FieldPath.Step each = new FieldPath.Each();
      within(
          endpoint,
          path.plus(each),
          shape.at(each).orElse(Schema.ANY),
          required && shape.limits().shortest() > 0,
          found);
    } else if (shape.type() != Type.OBJECT) {
      if (shape.type() != Type.BOOLEAN) {
        reference(endpoint, Slot.body(path), required).ifPresent(found::add);
      }
    } else {
      List<Source> whole =
          path.name().isEmpty() ? List.of() : embedded(endpoint, shape, path.name());
      if (whole.isEmpty()) {
        shape
            .properties()
            .forEach(
                (name, inner) ->
                    within(
                        endpoint,
                        path.key(name),
                        inner,
                        required && shape.required().contains(name),
                        found));
      } else {
        found.add(new Need(Slot.body(path), required, whole));
      }
    }
  }

  /** The creators of an object that is sent whole, with its id, to refer to it. */
  private List<Source> embedded(Endpoint endpoint, Shape shape, String field) {
    String component = shape.traits().name();
    if (component.isEmpty()
        || shape.properties().keySet().stream()
            .noneMatch(name -> Nouns.isBareId(name) || keys.contains(name))
        || Nouns.stem(field).equals(Nouns.stem(Route.of(endpoint).noun()))) {
      return List.of();
    }
    return others(endpoint)
        .map(Resource::create)
        .filter(
            creator ->
                Carriers.answers(creator)
                    .anyMatch(answer -> answer.first().traits().name().equals(component)))
        .sorted(Comparator.comparing(creator -> Route.of(creator).segments().size()))
        .map(creator -> new Source(creator, List.of(new Carrier.Field(FieldPath.ROOT)), true))
        .toList();
  }

  /** The need of a field that is named like another resource's id. */
  private Optional<Need> reference(Endpoint endpoint, Slot slot, boolean required) {
    String name = slot.name();
    List<String> owners = Nouns.owners(name);
    if (owners.isEmpty() && !keys.contains(name)) {
      return Optional.empty();
    }
    String own = Nouns.stem(Route.of(endpoint).noun());
    List<Source> sources =
        others(endpoint)
            .filter(resource -> !Nouns.stem(resource.name()).equals(own))
            .filter(
                resource ->
                    owners.contains(Nouns.stem(resource.name()))
                        || (Nouns.words(name).size() > 1
                            && Nouns.stem(Nouns.words(name).get(0))
                                .equals(Nouns.stem(resource.name()))))
            .map(Resource::create)
            .sorted(Comparator.comparing(creator -> Route.of(creator).segments().size()))
            .map(creator -> new Source(creator, Carriers.ofId(creator, name), true))
            .toList();
    if (sources.isEmpty() && (owners.isEmpty() || owners.contains(own))) {
      return Optional.empty();
    }
    return Optional.of(
        new Need(
            slot,
            required,
            Stream.concat(sources.stream(), origins.finders(owners, name)).toList()));
  }

  private Stream<Resource> others(Endpoint endpoint) {
    return byCreator.values().stream().filter(resource -> !resource.create().equals(endpoint));
  }
}
