package io.antigen.runtime.plan;

import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.rule.Address;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Reply;
import io.antigen.runtime.rule.World;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Observations;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Url;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * An exchange among the others of its test. The test's own GETs answer those of a formula.
 *
 * @param earlier the exchanges since the write before it, latest first
 * @param victim the exchange that is to take a fault: {@code own}, or one of the later GETs
 */
public record Scene(
    Router.Route route,
    List<Exchange> earlier,
    Exchange own,
    List<Exchange> later,
    Exchange victim) {
  private static final Set<String> SAFE_METHODS = Set.of("GET", "HEAD", "OPTIONS");

  static Scene around(Exchange own, Router.Route route, List<Exchange> all) {
    List<Exchange> answered =
        all.stream().filter(other -> other.response().isPresent() && !other.nested()).toList();
    List<Exchange> earlier =
        new ArrayList<>(
            answered.stream().filter(other -> other.sequence() < own.sequence()).toList());
    Collections.reverse(earlier);
    return new Scene(
        route,
        untilWrite(earlier),
        own,
        answered.stream().filter(other -> other.sequence() > own.sequence()).toList(),
        own);
  }

  private static List<Exchange> untilWrite(List<Exchange> exchanges) {
    return exchanges.stream().takeWhile(exchange -> !isWrite(exchange)).toList();
  }

  /** A request that was refused changed nothing. */
  private static boolean isWrite(Exchange exchange) {
    return !SAFE_METHODS.contains(exchange.request().method())
        && exchange.response().filter(response -> response.status() / 100 == 4).isEmpty();
  }

  /** This scene, up to the test's next write. */
  Scene undisturbed() {
    return new Scene(route, earlier, own, untilWrite(later), victim);
  }

  /** This scene, with each exchange that the formula could read as the victim. */
  Stream<Scene> aimedAtEach(Formula formula) {
    Map<Integer, Exchange> read = new TreeMap<>(Map.of(own.sequence(), own));
    World world = world();
    World.Lookup noting =
        address -> {
          laterGets(address).forEach(get -> read.put(get.sequence(), get));
          return world.now().get(address);
        };
    formula.judge(new World(world.request(), world.response(), noting, world.before()));
    return read.values().stream().map(each -> new Scene(route, earlier, own, later, each));
  }

  /** This scene, with each exchange as a replay has it. */
  public Scene as(UnaryOperator<Exchange> replayed) {
    return new Scene(
        route,
        earlier.stream().map(replayed).toList(),
        replayed.apply(own),
        later.stream().map(replayed).toList(),
        replayed.apply(victim));
  }

  /** The victim's response with the fault in it, if that breaks the fault's formula. */
  public Optional<Fault.Applied> apply(Fault fault) {
    Function<Exchange, Optional<Reply>> replies = replies();
    return replies.apply(victim).flatMap(reply -> fault.applyTo(world(replies), reply));
  }

  World world() {
    return world(replies());
  }

  private static Function<Exchange, Optional<Reply>> replies() {
    Map<Integer, Optional<Reply>> known = new HashMap<>();
    return exchange ->
        known.computeIfAbsent(exchange.sequence(), key -> exchange.response().map(Scene::reply));
  }

  private static Reply reply(Response response) {
    return new Reply(response.status(), Observations.value(response.message()));
  }

  private World world(Function<Exchange, Optional<Reply>> replies) {
    Map<Address, Optional<Exchange>> found = new HashMap<>();
    return new World(
        Observations.sent(route.operation(), own.request()),
        replies.apply(own),
        address -> found.computeIfAbsent(address, this::laterGet).flatMap(replies),
        address -> earlier.stream().filter(gets(address)).findFirst().flatMap(replies));
  }

  /** The victim if it is such a GET, or else the last one, which is where a poll ends. */
  private Optional<Exchange> laterGet(Address address) {
    return laterGets(address)
        .reduce((first, next) -> first.sequence() == victim.sequence() ? first : next);
  }

  private Stream<Exchange> laterGets(Address address) {
    List<String> path = underBase(address);
    return later.stream().takeWhile(other -> !changes(other, path)).filter(gets(address));
  }

  private Predicate<Exchange> gets(Address address) {
    List<String> path = underBase(address);
    return other -> {
      Url url = other.request().url();
      return other.request().method().equals("GET")
          && url.segments().equals(path)
          && url.server().equals(own.request().url().server())
          && Address.query(url.query()).equals(address.query());
    };
  }

  /** A formula's URL stands under the base that the request had, unless it spells that out. */
  private List<String> underBase(Address address) {
    List<PathTemplate> spellings = route.operation().paths();
    int bare = PathTemplate.segments(spellings.get(spellings.size() - 1).toString()).size();
    List<String> sent = own.request().url().segments();
    List<String> base = sent.subList(0, Math.max(0, sent.size() - bare));
    return startsWith(address.segments(), base)
        ? address.segments()
        : Stream.concat(base.stream(), address.segments().stream()).toList();
  }

  /** A write changes what is above and below it, except that a POST leaves old elements alone. */
  private static boolean changes(Exchange other, List<String> path) {
    if (!isWrite(other)) {
      return false;
    }
    List<String> written = other.request().url().segments();
    return startsWith(written, path)
        || (startsWith(path, written) && !other.request().method().equals("POST"));
  }

  private static boolean startsWith(List<String> path, List<String> prefix) {
    return Collections.indexOfSubList(path, prefix) == 0;
  }
}
