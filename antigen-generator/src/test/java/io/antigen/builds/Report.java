package io.antigen.builds;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A fault_simulation_report.json. */
record Report(JsonNode json) {
  static Report of(String text) throws IOException {
    return new Report(new ObjectMapper().readTree(text));
  }

  /** Each rule's status, by its operation and name. */
  Map<String, String> statuses() {
    return byRule(rule -> rule.get("status").asText());
  }

  /** Something of each rule, by its operation and name. */
  Map<String, String> byRule(Function<JsonNode, String> part) {
    return json.get("invariants")
        .valueStream()
        .collect(
            Collectors.toMap(
                rule -> rule.get("operation").asText() + " " + rule.get("name").asText(),
                part,
                (a, b) -> a,
                TreeMap::new));
  }

  /** The rules that have a status. */
  List<String> rules(String status) {
    return statuses().entrySet().stream()
        .filter(rule -> rule.getValue().equals(status))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The names in {@code tests} or {@code not_graded}. */
  List<String> tests(String list) {
    return json.get(list).findValuesAsText("test");
  }
}
