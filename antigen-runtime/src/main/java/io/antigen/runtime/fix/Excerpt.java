package io.antigen.runtime.fix;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.traffic.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shows the place that a fault changed, with what stands beside it and with no credential. */
record Excerpt(Gap gap, Secrets secrets) {
  private static final int NEIGHBOURS = 2;
  private static final int LONGEST_KEY = 80;

  String before() {
    return show(gap.seen().status(), gap.seen().contentType(), gap.lie().before());
  }

  String after() {
    return show(
        gap.lie().status().orElse(gap.seen().status()),
        gap.lie().contentType().orElse(gap.seen().contentType()),
        gap.lie().after());
  }

  private String show(int status, String contentType, Json body) {
    Fault.Applied lie = gap.lie();
    if (lie.edits().isEmpty()) {
      return lie.contentType().isPresent()
          ? secrets.redact("Content-Type: " + contentType)
          : "HTTP " + status;
    }
    lie.edits()
        .forEach(
            edit ->
                secrets.learnLie(
                    edit.path().valueIn(lie.before()), edit.path().valueIn(lie.after())));
    FieldPath changed = lie.edits().get(0).path();
    if (changed.steps().isEmpty()) {
      return secrets.show(changed, body);
    }
    FieldPath parent = changed.prefix(changed.steps().size() - 1);
    List<FieldPath> places =
        Stream.of(lie.before(), lie.after())
            .flatMap(each -> children(parent, parent.valueIn(each)))
            .distinct()
            .toList();
    int at = places.indexOf(changed);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < places.size(); i++) {
      FieldPath place = places.get(i);
      int distance = Math.abs(i - at);
      if (distance <= NEIGHBOURS) {
        place
            .find(body)
            .ifPresent(
                value ->
                    lines.add(
                        label(place)
                            + (distance == 0
                                ? secrets.show(place, value)
                                : secrets.showClosed(place, value))));
      } else if (distance == NEIGHBOURS + 1) {
        lines.add("...");
      }
    }
    String brackets = changed.endsInKey() ? "{}" : "[]";
    return (parent.steps().isEmpty() ? "" : secrets.brief(parent.toString(), LONGEST_KEY) + ": ")
        + brackets.charAt(0)
        + lines.stream().map(line -> "\n  " + line).collect(Collectors.joining(","))
        + "\n"
        + brackets.charAt(1);
  }

  private static Stream<FieldPath> children(FieldPath path, Json container) {
    return Stream.concat(
        container.members().keySet().stream().map(path::key),
        IntStream.range(0, container.items().size()).mapToObj(path::index));
  }

  private String label(FieldPath place) {
    return place.endsInKey()
        ? secrets.brief(Json.string(place.name()).toString(), LONGEST_KEY) + ": "
        : "";
  }
}
