package io.antigen.runtime.replay;

import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Request;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the recorded exchange that answers each request of one replay. */
final class Answers {
  private static final Pattern PLAIN_WORD = Pattern.compile("[a-z_-]+|v\\d");

  private final Router router;
  private final Predicate<String> wasCarried;
  private final Set<Integer> used = new HashSet<>();

  /** For each method and URL that has been asked for, the latest request and its answer. */
  private final Map<String, Asked> latest = new HashMap<>();

  private record Asked(Request request, Exchange exchange) {}

  /** {@code wasCarried} tells whether a recorded value is known to be new in this replay. */
  Answers(Router router, Predicate<String> wasCarried) {
    this.router = router;
    this.wasCarried = wasCarried;
  }

  /** The sequence numbers of the exchanges that have answered. */
  Set<Integer> used() {
    return Set.copyOf(used);
  }

  /**
   * Takes an answer from the first list that has one.
   *
   * @param pools the exchanges of what is running, innermost first
   * @param borrowable exchanges of others, which answer only their very own URL
   */
  Optional<Exchange> take(Request request, List<List<Exchange>> pools, List<Exchange> borrowable) {
    Optional<Exchange> answer =
        pools.stream()
            .flatMap(pool -> find(request, pool).stream())
            .findFirst()
            .or(() -> withUrl(key(request), request, borrowable))
            .or(() -> repeat(request, borrowable));
    answer.ifPresent(
        exchange -> {
          used.add(exchange.sequence());
          latest.put(key(request), new Asked(request, exchange));
        });
    return answer;
  }

  private Optional<Exchange> find(Request request, List<Exchange> pool) {
    // A URL that stood in for a recorded one keeps doing so: a poll for a new id stays one poll.
    Asked before = latest.get(key(request));
    String url =
        key(
            before != null && pool.contains(before.exchange())
                ? before.exchange().request()
                : request);
    return withUrl(url, request, pool)
        .or(() -> repeat(request, pool))
        .or(
            () ->
                unused(pool)
                    .filter(exchange -> isSameOperation(exchange.request(), request))
                    .findFirst())
        .or(() -> repeatWithVolatileQuery(request, pool));
  }

  private Optional<Exchange> withUrl(String url, Request request, List<Exchange> pool) {
    List<Exchange> matches =
        unused(pool).filter(exchange -> key(exchange.request()).equals(url)).toList();
    // Where every call has one URL, as in GraphQL, a request that is skipped must not shift the
    // rest.
    Stream<Exchange> sameBody =
        matches.stream()
            .filter(exchange -> exchange.request().message().hasSameBody(request.message()));
    return Stream.concat(sameBody, matches.stream()).findFirst();
  }

  private Stream<Exchange> unused(List<Exchange> pool) {
    return pool.stream().filter(exchange -> !used.contains(exchange.sequence()));
  }

  /** A poll past the end gets the last answer again. */
  private Optional<Exchange> repeat(Request request, List<Exchange> pool) {
    return Optional.ofNullable(latest.get(key(request)))
        .filter(
            asked ->
                pool.contains(asked.exchange())
                    && asked.request().message().hasSameBody(request.message()))
        .map(Asked::exchange);
  }

  /** So does a poll whose query is new each time, as one with a timestamp is. */
  private Optional<Exchange> repeatWithVolatileQuery(Request request, List<Exchange> pool) {
    return latest.values().stream()
        .filter(
            asked ->
                pool.contains(asked.exchange())
                    && request.method().equals("GET")
                    && asked.request().method().equals("GET"))
        .filter(asked -> asked.request().url().path().equals(request.url().path()))
        .filter(
            asked ->
                !asked.request().url().query().equals(asked.exchange().request().url().query()))
        .map(Asked::exchange)
        .max(Comparator.comparingInt(Exchange::sequence));
  }

  private static String key(Request request) {
    return request.method()
        + " "
        + request.url().server()
        + request.url().path()
        + request.url().query();
  }

  private boolean isSameOperation(Request recorded, Request replayed) {
    List<String> was = recorded.url().segments();
    List<String> now = replayed.url().segments();
    if (!recorded.method().equals(replayed.method())
        || !recorded.url().server().equals(replayed.url().server())
        || was.size() != now.size()) {
      return false;
    }
    Optional<String> template = router.template(recorded.method(), was).map(PathTemplate::shape);
    if (template.isPresent()) {
      return template.equals(router.template(replayed.method(), now).map(PathTemplate::shape));
    }
    // Nothing says which segments are parameters, so a plain word is taken to be a literal.
    return IntStream.range(0, was.size())
        .allMatch(
            i ->
                was.get(i).equals(now.get(i))
                    || wasCarried.test(was.get(i))
                    || !(isWord(was.get(i)) || isWord(now.get(i))));
  }

  private static boolean isWord(String segment) {
    return PLAIN_WORD.matcher(segment).matches();
  }
}
