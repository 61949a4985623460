package io.antigen.generator.author.model;

import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.api.PathTemplate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The operations that one prompt is about. */
record Portion(Spec spec, List<Endpoint> endpoints) {
  /** In characters: about 15,000 tokens, which leaves room for sources in a window of 64,000. */
  static final int LONGEST = 60_000;

  /** An answer grows with the operations, however briefly they are described. */
  private static final int MOST_OPERATIONS = 20;

  private static final int DEEPEST = 8;

  /** The spec in as few portions as fit, with each resource in one where it can be. */
  static List<Portion> of(Spec spec) {
    List<Portion> packed = new ArrayList<>();
    for (Portion next : new Portion(spec, spec.endpoints()).fitting()) {
      int last = packed.size() - 1;
      if (last >= 0 && packed.get(last).plus(next).fits()) {
        packed.set(last, packed.get(last).plus(next));
      } else {
        packed.add(next);
      }
    }
    return packed;
  }

  private List<Portion> fitting() {
    return fits() || endpoints.size() == 1
        ? List.of(this)
        : resources().stream().flatMap(resource -> resource.fitting().stream()).toList();
  }

  private boolean fits() {
    return endpoints.size() <= MOST_OPERATIONS
        && spec.document().json(withCreators()).length() <= LONGEST;
  }

  private Portion plus(Portion other) {
    return new Portion(spec, Stream.concat(endpoints.stream(), other.endpoints.stream()).toList());
  }

  /** Grouped by the first segment in which the paths differ, or else one operation each. */
  private List<Portion> resources() {
    int longest = endpoints.stream().mapToInt(each -> segments(each).size()).max().orElse(0);
    for (int length = 1; length <= longest; length++) {
      int prefix = length;
      var groups =
          endpoints.stream()
              .collect(
                  Collectors.groupingBy(
                      each -> segments(each).stream().limit(prefix).toList(),
                      LinkedHashMap::new,
                      Collectors.toList()));
      if (groups.size() > 1) {
        return groups.values().stream().map(group -> new Portion(spec, group)).toList();
      }
    }
    return endpoints.stream().map(each -> new Portion(spec, List.of(each))).toList();
  }

  /** Two smaller portions, or none if it has one operation. */
  List<Portion> halves() {
    if (endpoints.size() == 1) {
      return List.of();
    }
    List<Portion> resources = resources();
    int middle = resources.size() / 2;
    return Stream.of(resources.subList(0, middle), resources.subList(middle, resources.size()))
        .map(half -> half.stream().reduce(Portion::plus).orElseThrow())
        .toList();
  }

  /** Its part of the spec, without contracts. The farthest schemas go first if it is too long. */
  String document() {
    String json = spec.document().json(withCreators());
    for (int depth = DEEPEST; depth >= 0 && json.length() > LONGEST; depth--) {
      json = spec.document().json(withCreators(), depth);
    }
    return json;
  }

  /** A test of {@code /a/{id}} needs {@code POST /a}, even if another portion has that. */
  private List<Endpoint> withCreators() {
    return Stream.concat(
            endpoints.stream(),
            spec.endpoints().stream()
                .filter(other -> other.method().equals("POST"))
                .filter(
                    other ->
                        endpoints.stream()
                            .anyMatch(
                                own ->
                                    Collections.indexOfSubList(segments(own), segments(other))
                                        == 0)))
        .distinct()
        .toList();
  }

  private static List<String> segments(Endpoint endpoint) {
    return PathTemplate.segments(endpoint.path()).stream()
        .map(segment -> segment.startsWith("{") ? "{}" : segment)
        .toList();
  }

  @Override
  public String toString() {
    return endpoints.get(0)
        + (endpoints.size() > 1 ? " and " + (endpoints.size() - 1) + " more" : "");
  }
}
