package io.antigen.runtime.config;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.PathTemplate;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What coverage_config.yml says.
 *
 * @param urls base URLs, or globs on them; none for every server
 * @param excluded globs on a request's path, with or without its method
 * @param documented the operations to compare the calls with; none if there is no spec, or no wish
 */
public record CoverageSettings(
    boolean enabled,
    List<String> urls,
    List<String> excluded,
    boolean requestBodies,
    boolean responseBodies,
    boolean byPattern,
    List<Documented> documented) {
  public static final CoverageSettings USUAL =
      new CoverageSettings(true, List.of(), List.of(), false, false, true, List.of());

  /**
   * An operation of a spec, with its responses. It is kept as text until a report needs it.
   *
   * @param paths as {@link Operation#paths}
   */
  public record Documented(String method, List<String> paths, List<String> codes) {
    /** Reads what {@link #table} wrote, which may come in pieces. */
    public static List<Documented> parse(String... pieces) {
      return Pattern.compile("\f")
          .splitAsStream(String.join("", pieces))
          .filter(row -> !row.isEmpty())
          .map(line -> List.of(line.split("\t", -1)))
          .map(
              cells ->
                  new Documented(
                      cells.get(0),
                      cells.subList(2, cells.size()),
                      cells.get(1).isEmpty() ? List.of() : List.of(cells.get(1).split(",", -1))))
          .toList();
    }

    /** A row for each. Thousands of constructor calls would not fit in one generated method. */
    public static String table(List<Documented> operations) {
      return operations.stream()
          .map(
              each ->
                  Stream.concat(
                          Stream.of(each.method, String.join(",", each.codes)), each.paths.stream())
                      .map(cell -> cell.replaceAll("\\p{Cc}", " "))
                      .collect(Collectors.joining("\t", "", "\f")))
          .collect(Collectors.joining());
    }

    public Operation operation() {
      return new Operation(method, paths.stream().map(PathTemplate::new).toList());
    }
  }
}
