package io.antigen.runtime.traffic;

import io.antigen.runtime.suite.Glob;
import io.antigen.runtime.suite.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What happened in the user's own run. */
public final class Recording {
  /** Of one test or set-up. Each fault is tried on each exchange, and each try repeats them all. */
  public static final int MOST_EXCHANGES = 500;

  private final List<Node> nodes;
  private final List<Exchange> exchanges;
  private final Map<Node, Asides> asides;
  private final Map<Node, List<Exchange>> byOwner = new HashMap<>();
  private final Map<Node, List<Node>> testsWithin = new HashMap<>();
  private final Set<String> apiAddresses;

  public Recording(List<Node> nodes, List<Exchange> exchanges, Map<Node, Asides> asides) {
    this.nodes = nodes;
    this.exchanges = exchanges;
    this.asides = asides;
    for (Exchange exchange : exchanges) {
      exchange
          .owners()
          .forEach(owner -> byOwner.computeIfAbsent(owner, key -> new ArrayList<>()).add(exchange));
    }
    asides.forEach(
        (node, aside) -> {
          if (aside.unrecorded().stream().anyMatch(traffic -> traffic.why().isPastALimit())) {
            byOwner.remove(node);
          }
        });
    for (Node node : nodes) {
      if (node.role() == Node.Role.TEST) {
        node.lineage()
            .forEach(
                outer -> testsWithin.computeIfAbsent(outer, key -> new ArrayList<>()).add(node));
      }
    }
    Stream<Url> overTls =
        asides.values().stream()
            .flatMap(each -> each.unrecorded().stream())
            .filter(traffic -> traffic.why() != Unrecorded.Why.OWN_SOCKET)
            .map(Unrecorded::origin);
    apiAddresses =
        Stream.concat(exchanges.stream().map(exchange -> exchange.request().url()), overTls)
            .map(Url::address)
            .collect(Collectors.toSet());
  }

  /** Every node, in the order in which they started. */
  public List<Node> nodes() {
    return nodes;
  }

  /** The outermost classes, in the order in which they started. */
  public List<Node> topClasses() {
    return nodes.stream().filter(node -> node.lineage().size() == 2).toList();
  }

  /** Every exchange, in the order in which they were sent. */
  public List<Exchange> exchanges() {
    return exchanges;
  }

  /** The exchanges that were, or may have been, the node's own. None if it passed a limit. */
  public List<Exchange> exchangesOf(Node node) {
    return byOwner.getOrDefault(node, List.of());
  }

  /** The node itself if it is a test, or else the tests that it contains. */
  public List<Node> testsWithin(Node node) {
    return testsWithin.getOrDefault(node, List.of());
  }

  /** Whether the run spoke HTTP or HTTPS with this host and port. */
  public boolean isApi(Url origin) {
    return apiAddresses.contains(origin.address());
  }

  public Asides asidesOf(Node node) {
    return asides.getOrDefault(node, Asides.NONE);
  }

  /** The traffic between a node and an API that could not be recorded. */
  public List<Unrecorded> unrecordedOf(Node node) {
    return asidesOf(node).unrecorded().stream()
        .filter(traffic -> isApi(traffic.origin()))
        .sorted(Comparator.comparing(Unrecorded::toString))
        .toList();
  }

  /** The credentials that were sent or received. */
  public Secrets secrets(List<Glob> moreNames) {
    Secrets secrets = new Secrets(moreNames);
    for (Exchange exchange : exchanges) {
      secrets.learn(exchange.request());
      exchange.response().ifPresent(response -> secrets.learn(response.message()));
    }
    return secrets;
  }
}
