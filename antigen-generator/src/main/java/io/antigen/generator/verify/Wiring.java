package io.antigen.generator.verify;

import io.antigen.processor.check.Contracts;
import io.antigen.processor.check.Contracts.Contract;
import io.antigen.processor.data.Carrier;
import io.antigen.processor.data.Need;
import io.antigen.processor.data.Need.Source;
import io.antigen.processor.data.Resource;
import io.antigen.processor.data.Resources;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Parameter.In;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A spec's operations, their contracts, and the objects that each of them names. */
final class Wiring {
  final Spec spec;
  final Contracts contracts;
  final Resources resources;
  private final Map<Operation, Endpoint> byOperation = new LinkedHashMap<>();
  private final Router router;
  private final Map<Endpoint, List<Need>> needs = new HashMap<>();

  Wiring(Spec spec, Contracts contracts) {
    this.spec = spec;
    this.contracts = contracts;
    resources = new Resources(spec);
    spec.endpoints()
        .forEach(each -> byOperation.put(Operation.of(each.method(), each.path()), each));
    router = new Router(List.copyOf(byOperation.keySet()));
  }

  static boolean writes(Endpoint endpoint) {
    return Role.of(endpoint) != Role.OBSERVER;
  }

  List<Contract> requires(Endpoint endpoint) {
    return contracts.requires().getOrDefault(endpoint, List.of());
  }

  List<Contract> ensures(Endpoint endpoint) {
    return contracts.ensures().getOrDefault(endpoint, List.of());
  }

  boolean hasContracts(Endpoint endpoint) {
    return !endpoint.requires().isEmpty() || !endpoint.ensures().isEmpty();
  }

  /** The operation that a method and a URL under the base lead to. */
  Optional<Endpoint> route(String method, String target) {
    return router
        .route(method, PathTemplate.segments(Endpoint.pathOf(target)))
        .map(route -> byOperation.get(route.operation()));
  }

  /** Why an operation is never called, if it is not. */
  Optional<String> objection(Endpoint endpoint) {
    if (!endpoint.method().matches("GET|POST|PUT|PATCH|DELETE")) {
      return Optional.of("only GET, POST, PUT, PATCH and DELETE are called");
    }
    if (!writes(endpoint)) {
      return Optional.empty();
    }
    Optional<Resource> resource = resources.createdBy(endpoint);
    boolean isSafe =
        inPath(endpoint)
            .findFirst()
            .map(
                outermost ->
                    outermost.sources().stream().anyMatch(by -> by.creates() && by.certain()))
            .orElseGet(
                () ->
                    resource.filter(this::isKept).isPresent()
                        || (resource.isPresent() && namesOwn(endpoint)));
    return isSafe ? Optional.empty() : Optional.of("it could change what this run did not make");
  }

  private boolean namesOwn(Endpoint endpoint) {
    return needs(endpoint).stream()
        .anyMatch(need -> need.required() && creators(need).findAny().isPresent());
  }

  /** Whether a POST makes an object, as opposed to paying, logging out or resetting. */
  boolean isKept(Resource resource) {
    Endpoint create = resource.create();
    return !resource.items().isEmpty()
        || (resource.list().isPresent() && create.body().isPresent())
        || create.responses().stream().anyMatch(response -> response.status() == 201);
  }

  static Stream<Source> creators(Need need) {
    return need.sources().stream().filter(Source::creates);
  }

  Stream<Need> inPath(Endpoint endpoint) {
    return resources.needs(endpoint).stream().filter(need -> need.slot().in() == In.PATH);
  }

  /** The places where a request names another object, by its names or by its preconditions. */
  List<Need> needs(Endpoint endpoint) {
    return needs.computeIfAbsent(endpoint, this::findNeeds);
  }

  private List<Need> findNeeds(Endpoint endpoint) {
    Map<Slot, Need> bySlot = new LinkedHashMap<>();
    resources.needs(endpoint).forEach(need -> bySlot.put(need.slot(), need));
    requires(endpoint).stream()
        .flatMap(Judge::operands)
        .flatMap(
            operand -> operand instanceof Term.Get get ? shownBy(get, endpoint) : Stream.empty())
        .forEach(need -> bySlot.merge(need.slot(), need, Wiring::joined));
    new Pointers(this, endpoint)
        .sought()
        .forEach(need -> bySlot.merge(need.slot(), need, Wiring::joined));
    return List.copyOf(bySlot.values());
  }

  /** A path's own nesting says most. For a field, a contract says more than its name. */
  private static Need joined(Need named, Need shown) {
    List<Need> both = named.slot().in() == In.PATH ? List.of(named, shown) : List.of(shown, named);
    return new Need(
        named.slot(),
        true,
        both.stream().flatMap(need -> need.sources().stream()).distinct().toList());
  }

  /** A precondition that GETs /accounts/{from} shows that {@code from} is an account's id. */
  private Stream<Need> shownBy(Term.Get get, Endpoint endpoint) {
    List<String> segments = PathTemplate.segments(Endpoint.pathOf(get.url()));
    Endpoint read = route("GET", get.url()).orElse(null);
    List<Need> found = new ArrayList<>();
    int argument = 0;
    for (int i = 0; read != null && i < segments.size(); i++) {
      if (segments.get(i).equals("{}")) {
        String name = new PathTemplate(read.path()).parameterAt(i).orElse("");
        List<Source> sources =
            inPath(read)
                .filter(need -> need.slot().name().equals(name))
                .flatMap(need -> need.sources().stream())
                .filter(Source::certain)
                .toList();
        // A creator's precondition about its own object asks for a new id, not an old one.
        boolean isOwn = sources.stream().anyMatch(source -> source.producer().equals(endpoint));
        slot(get.arguments().get(argument), endpoint)
            .filter(slot -> !isOwn && !sources.isEmpty() && !slot.schema(endpoint).isAssigned())
            .ifPresent(slot -> found.add(new Need(slot, true, sources)));
      }
      argument += segments.get(i).split("\\{}", -1).length - 1;
    }
    return found.stream();
  }

  /** Whether an operation is on one of the objects that a creator makes. */
  boolean isItemOf(Endpoint creator, Endpoint item) {
    return resources.createdBy(creator).filter(made -> made.items().contains(item)).isPresent();
  }

  /** The place in a request that a term reads. */
  static Optional<Slot> slot(Operand term, Endpoint endpoint) {
    List<Parameter> path =
        endpoint.parameters().stream().filter(each -> each.in() == In.PATH).toList();
    if (term instanceof Term.Named named) {
      return path.stream()
          .filter(parameter -> parameter.name().equals(named.name()))
          .map(Slot::of)
          .findFirst()
          .or(() -> slot(Term.Own.REQUEST_BODY.member(named.name()), endpoint));
    } else if (term == Term.Own.REQUEST_BODY) {
      return endpoint.body().map(body -> Slot.body(FieldPath.ROOT));
    } else if (term instanceof Term.Member member && member.of() == Term.Own.QUERY_PARAM) {
      return Optional.of(new Slot(In.QUERY, FieldPath.ROOT.key(member.name())));
    } else if (term instanceof Term.Member member) {
      return slot(member.of(), endpoint)
          .filter(
              parent -> parent.schema(endpoint).at(new FieldPath.Key(member.name())).isPresent())
          .map(parent -> new Slot(parent.in(), parent.path().key(member.name())));
    }
    return Optional.empty();
  }

  /** How the operations on one object get its id from the operation that created it. */
  Optional<Source> identity(Endpoint creator) {
    return resources.createdBy(creator).stream()
        .flatMap(resource -> resource.items().stream())
        .flatMap(item -> inPath(item).reduce((outer, inner) -> inner).stream())
        .flatMap(Wiring::creators)
        .filter(source -> source.producer().equals(creator))
        .findFirst();
  }

  /** The names under which an object of a creator's may show its id, likeliest first. */
  List<String> idFields(Endpoint creator) {
    return identity(creator).stream()
        .flatMap(source -> source.carriers().stream())
        .map(
            by ->
                by instanceof Carrier.Field field
                    ? field.path().name()
                    : by instanceof Carrier.Sent sent ? sent.slot().name() : "id")
        .toList();
  }

  /** Where a creator is sent the new object's id, if the client chooses that. */
  Optional<Need> ownKey(Endpoint creator) {
    return identity(creator).stream()
        .flatMap(
            source ->
                source.carriers().stream()
                    .flatMap(
                        by ->
                            by instanceof Carrier.Sent sent
                                ? Stream.of(sent.slot())
                                : Stream.empty())
                    .map(slot -> new Need(slot, true, List.of(source))))
        .findFirst();
  }
}
