package io.antigen.runtime.verdict;

import io.antigen.runtime.api.StatusCodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The requests that the tests made, and those that the spec describes. It holds no credential.
 *
 * @param documented none unless the calls are to be compared with a spec
 */
public record Coverage(List<Documented> documented, List<Calls> calls) {
  public static final Coverage NONE = new Coverage(List.of(), List.of());

  /**
   * An operation of the spec.
   *
   * @param codes its responses as the spec writes them: {@code 201}, {@code 4XX} or {@code default}
   */
  public record Documented(String operation, List<String> codes) {}

  /**
   * The requests of one operation that got one status.
   *
   * @param specOperation the documented operation that they belong to; empty if there is none
   * @param tests the names of those that made them, in order
   */
  public record Calls(
      String operation,
      String specOperation,
      int status,
      int count,
      List<String> tests,
      Example example) {
    /** These together with more of the same kind. */
    Calls plus(Calls other) {
      Set<String> all = new TreeSet<>(tests);
      all.addAll(other.tests);
      return new Calls(
          operation,
          specOperation,
          status,
          count + other.count,
          List.copyOf(all),
          other.example.test().compareTo(example.test()) < 0 ? other.example : example);
    }

    /** What identifies these calls, and orders them by path, method and status. */
    public String key() {
      int path = operation.indexOf(' ');
      return operation.substring(path + 1) + " " + operation.substring(0, path) + " " + status;
    }
  }

  /**
   * The bodies of the first such call of the first test by name. Each is empty unless asked for.
   */
  public record Example(String test, String request, String response) {}

  /**
   * A documented operation, and how much of it the tests tried.
   *
   * @param untested its responses that no test got. The default one is never among them.
   */
  public record Reach(String operation, boolean called, List<String> untested) {}

  /** This coverage together with another JVM's. */
  public Coverage plus(Coverage other) {
    Map<String, Calls> all = new TreeMap<>();
    Stream.concat(calls.stream(), other.calls.stream())
        .forEach(each -> all.merge(each.key(), each, Calls::plus));
    return new Coverage(documented, List.copyOf(all.values()));
  }

  /** How far the tests reached into each documented operation. */
  public List<Reach> reach() {
    Map<String, List<Calls>> byOperation =
        calls.stream().collect(Collectors.groupingBy(Calls::specOperation));
    List<Reach> reach = new ArrayList<>();
    for (Documented operation : documented) {
      List<Calls> own = byOperation.getOrDefault(operation.operation(), List.of());
      List<String> untested = new ArrayList<>(operation.codes());
      untested.remove("default");
      own.forEach(
          each ->
              StatusCodes.describing(each.status(), operation.codes(), code -> code)
                  .ifPresent(untested::remove));
      reach.add(new Reach(operation.operation(), !own.isEmpty(), untested));
    }
    return reach;
  }
}
