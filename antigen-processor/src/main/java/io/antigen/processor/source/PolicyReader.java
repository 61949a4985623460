package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.source.Node.Member;
import io.antigen.runtime.config.Policy;
import io.antigen.runtime.config.Suppression;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Reads the keys that config.yml has and a class's file does not. */
record PolicyReader(Diagnostics diagnostics) {
  static final String SOURCES = "sources";
  static final String GATE = "gate";
  static final String SUPPRESS = "suppress";

  private static final String MIN_RATE = "min_detection_rate";

  Policy read(Node file) {
    return new Policy(
        file.get("simulation")
            .flatMap(group -> group.member(SOURCES))
            .map(this::sources)
            .orElse(List.of()),
        file.get(GATE).map(this::minRate).orElse(OptionalDouble.empty()),
        file.get(SUPPRESS).map(expect()::items).orElse(List.of()).stream()
            .flatMap(entry -> suppression(entry).stream())
            .toList(),
        Policy.NONE.coverage());
  }

  private Expect expect() {
    return new Expect(diagnostics);
  }

  private List<String> sources(Member member) {
    return expect().some(member).stream()
        .flatMap(
            item ->
                expect()
                    .value(
                        new Member(SOURCES, item.at(), item),
                        text -> Policy.SOURCES.stream().filter(text::equalsIgnoreCase).findFirst(),
                        String.join(" or ", Policy.SOURCES))
                    .stream())
        .distinct()
        .toList();
  }

  private OptionalDouble minRate(Node gate) {
    expect().onlyKeys(gate, List.of(MIN_RATE));
    return gate.member(MIN_RATE)
        .flatMap(expect()::rate)
        .map(OptionalDouble::of)
        .orElse(OptionalDouble.empty());
  }

  private Optional<Suppression> suppression(Node entry) {
    if (!expect().onlyKeys(entry, List.of("operation", "rule", "reason"))) {
      return Optional.empty();
    }
    Optional<String> operation =
        entry
            .member("operation")
            .flatMap(
                member ->
                    expect()
                        .matching(
                            member,
                            "\\*|[a-zA-Z*]+ +[/*].*",
                            "a method and a path, such as GET /orders/{id}"));
    Optional<String> rule = required(entry, "rule", "positive_total");
    Optional<String> reason = required(entry, "reason", "The old API sends 0 until March");
    return rule.flatMap(
        name ->
            reason.map(
                why ->
                    new Suppression(operation.orElse("*"), name, why.strip(), entry.at().brief())));
  }

  private Optional<String> required(Node entry, String key, String example) {
    if (entry.get(key).isEmpty()) {
      diagnostics.report(entry.at(), Message.MISSING_KEY, key, example);
    }
    return entry.get(key).flatMap(expect()::text);
  }
}
