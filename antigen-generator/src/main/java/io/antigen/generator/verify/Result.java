package io.antigen.generator.verify;

import java.util.List;
import java.util.Optional;

/**
 * What a run found. No text in it holds a credential.
 *
 * @param unconfirmed breaches that did not recur, and that another client could have caused
 * @param leftovers what the run made and could not remove
 * @param trouble why the run proves too little to count as a pass, if it does
 */
public record Result(
    String service,
    long seed,
    int requests,
    List<Failure> failures,
    List<Failure> unconfirmed,
    List<Coverage> operations,
    List<String> leftovers,
    List<String> notes,
    Optional<String> trouble) {

  /**
   * One bug.
   *
   * @param steps how many calls it takes
   * @param script the shell commands that make them
   * @param also its other symptoms
   */
  public record Failure(Breach breach, int steps, List<String> script, List<String> also) {
    boolean involves(String operation) {
      return breach.operation().equals(operation)
          || also.stream().anyMatch(symptom -> symptom.startsWith(operation + ": "));
    }
  }

  /**
   * How one operation did.
   *
   * @param allowed its calls whose preconditions held
   * @param succeeded those of them that got a 2xx
   * @param checked those of the latter on which each postcondition and the schema could be judged
   * @param remark why it was not called, or what its first inconclusive call got
   */
  public record Coverage(
      String operation,
      boolean isInferred,
      int passed,
      int failed,
      int inconclusive,
      int allowed,
      int succeeded,
      int checked,
      String remark) {
    public boolean isTested() {
      return checked + failed > 0;
    }

    public String verdict() {
      return failed > 0 ? "fail" : checked > 0 ? "pass" : "inconclusive";
    }

    /** What kept it from being tested; empty if nothing did. */
    public String gap() {
      if (isTested()) {
        return "";
      }
      if (succeeded > 0) {
        return "never fully checked";
      }
      String what = allowed == 0 ? "never ran with its preconditions true" : "never succeeded";
      return remark.isEmpty() ? what : what + ": " + remark;
    }
  }

  public String headline() {
    long tested = operations.stream().filter(Coverage::isTested).count();
    return (failures.isEmpty()
            ? (trouble.isPresent() ? "Inconclusive" : "No failure")
            : failures.size() + (failures.size() == 1 ? " failure" : " failures"))
        + ". Tested "
        + tested
        + " of "
        + operations.size()
        + " operations with "
        + requests
        + " requests (--seed "
        + seed
        + ").";
  }
}
