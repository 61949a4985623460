package io.antigen.runtime.report;

import io.antigen.runtime.verdict.Fix;
import io.antigen.runtime.verdict.RuleFacts;
import io.antigen.runtime.verdict.RuleScore;
import io.antigen.runtime.verdict.RuleScore.FaultScore;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The escapes that are shown together: those of one written rule, or of the spec's or the traffic's
 * rules about one field.
 */
public record Gap(List<RuleFacts> rules, List<FaultScore> escapes) {
  /** The gaps that no baseline accepts. */
  public static List<Gap> open(Assessment assessment) {
    Map<List<Object>, Gap> gaps = new LinkedHashMap<>();
    for (RuleScore score : assessment.score().rules()) {
      List<FaultScore> escapes = assessment.ruling().open(score);
      if (!escapes.isEmpty()) {
        RuleFacts rule = score.rule();
        Gap gap =
            gaps.computeIfAbsent(
                List.of(rule.endpoint(), rule.origin(), rule.subject()),
                unused -> new Gap(new ArrayList<>(), new ArrayList<>()));
        gap.rules.add(rule);
        gap.escapes.addAll(escapes);
      }
    }
    return List.copyOf(gaps.values());
  }

  RuleFacts first() {
    return rules.get(0);
  }

  public String operation() {
    return first().operation();
  }

  /** The rule's name, or a field with its constraints, as in {@code quantity: minimum, type}. */
  public String name() {
    String subject = first().subject();
    return rules.size() == 1
        ? first().name()
        : rules.stream()
            .map(
                rule -> rule.name().substring(Math.min(subject.length() + 1, rule.name().length())))
            .collect(Collectors.joining(", ", subject + ": ", ""));
  }

  /** Where it was written, or else where it comes from. */
  public String source() {
    return Words.source(first());
  }

  /** What slipped through, and past which tests. */
  public List<String> changes() {
    return escapes.stream().map(Words::escape).distinct().toList();
  }

  /** What to do about it, with the place of each fix if they go to several. */
  public List<String> advice() {
    List<Fix> fixes = fixes();
    boolean onePlace = fixes.stream().map(Words::where).distinct().count() == 1;
    return fixes.stream()
        .map(fix -> Words.remedy(fix) + (onePlace ? "" : "  // " + Words.where(fix)))
        .toList();
  }

  /** The distinct fixes that its escapes need. */
  List<Fix> fixes() {
    Map<String, Fix> distinct = new LinkedHashMap<>();
    escapes.forEach(
        escape ->
            escape
                .fix()
                .ifPresent(fix -> distinct.putIfAbsent(fix.place() + Words.remedy(fix), fix)));
    return List.copyOf(distinct.values());
  }
}
