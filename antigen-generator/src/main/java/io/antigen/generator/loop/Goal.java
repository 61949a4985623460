package io.antigen.generator.loop;

import io.antigen.generator.workbench.Examiner.Count;
import io.antigen.generator.workbench.Examiner.Graded;
import io.antigen.processor.source.Generation.Faults;
import java.math.BigDecimal;

/** The detection rate at which a suite is accepted, and the faults that it is taken over. */
public record Goal(double threshold, Faults faults) {
  Count count(Graded graded) {
    return switch (faults) {
      case ALL -> graded.all();
      case SPEC_DERIVABLE -> graded.specDerivable();
      case DOMAIN_ONLY -> graded.domainOnly();
    };
  }

  boolean isMetBy(Graded graded) {
    return count(graded).total() > 0 && count(graded).rate() >= threshold;
  }

  /** On a tie, the rate over all faults decides. */
  boolean prefers(Graded one, Graded other) {
    int order = Double.compare(count(one).rate(), count(other).rate());
    return order == 0 ? one.all().rate() > other.all().rate() : order > 0;
  }

  /** One of the faults that count. */
  String noun() {
    return switch (faults) {
      case ALL -> "fault";
      case SPEC_DERIVABLE -> "spec-derivable fault";
      case DOMAIN_ONLY -> "domain-only fault";
    };
  }

  @Override
  public String toString() {
    return BigDecimal.valueOf(threshold).movePointRight(2).stripTrailingZeros().toPlainString()
        + "% of all "
        + noun()
        + "s";
  }
}
