package io.antigen.runtime.report;

import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.RuleScore.FaultScore;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Score.TestScore;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** One endpoint's tests against its faults, which are numbered from 1. */
public final class Matrix {
  private final List<FaultScore> columns;
  private final IdentityHashMap<FaultScore, Column> byFault = new IdentityHashMap<>();

  private record Column(int number, Map<String, Trial> byTest) {}

  public Matrix(Score endpoint) {
    columns = endpoint.faults().stream().filter(fault -> !fault.trials().isEmpty()).toList();
    for (FaultScore fault : columns) {
      byFault.put(
          fault,
          new Column(
              byFault.size() + 1,
              fault.trials().stream().collect(Collectors.toMap(Trial::testId, trial -> trial))));
    }
  }

  /** The faults that were tried. */
  public List<FaultScore> columns() {
    return columns;
  }

  /** A fault's number; empty if it has no column. */
  public String label(FaultScore fault) {
    return Optional.ofNullable(byFault.get(fault))
        .map(column -> String.valueOf(column.number()))
        .orElse("");
  }

  /** What a test made of a fault, if it was tried on it. */
  public Optional<Trial> cell(TestScore test, FaultScore fault) {
    return Optional.ofNullable(byFault.get(fault)).map(column -> column.byTest().get(test.id()));
  }

  /** A sign for the verdict, so that colour is not the only one. */
  public static String mark(Trial trial) {
    return switch (trial.verdict().kind()) {
      case CAUGHT -> "✓";
      case ESCAPED -> "✗";
      case INCONCLUSIVE, UNREACHED -> "?";
    };
  }
}
