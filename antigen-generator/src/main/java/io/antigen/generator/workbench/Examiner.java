package io.antigen.generator.workbench;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/**
 * Runs and grades a compiled suite. Its one implementation lives in the grader's class loader,
 * which shares these types with the rest of the generator and no others.
 */
public interface Examiner {
  /**
   * What to examine.
   *
   * @param loaders gives each pass a fresh copy of the suite's classes
   * @param reports an empty folder
   */
  record Job(
      Supplier<ClassLoader> loaders,
      List<String> testClasses,
      URI baseUrl,
      List<String> credentials,
      Duration passLimit,
      Duration gradingLimit,
      Path reports) {}

  /**
   * A test that did not pass against the API.
   *
   * @param className with no package, and with a dot before a nested class
   * @param method empty for a class's set-up or clean-up
   */
  record Failure(String className, String method, String message) {
    public String topClass() {
      return className.replaceFirst("\\..*", "");
    }

    @Override
    public String toString() {
      return className + (method.isEmpty() ? "" : "." + method) + ": " + message;
    }
  }

  /** Faults, with the unreached ones in the total. The rate is 0 if there are none. */
  record Count(int caught, int total, double rate) {
    public int missed() {
      return total - caught;
    }
  }

  /** How an examination ended. */
  sealed interface Result {}

  /** Some tests failed in one of the two live passes. */
  record Failed(List<Failure> failures) implements Result {}

  /**
   * The suite passed twice, and was graded.
   *
   * @param answered how many operations gave it a 2xx
   * @param report as the console shows it
   * @param reports the folder that has the report's files
   */
  record Graded(
      int tests,
      int answered,
      Count all,
      Count specDerivable,
      Count domainOnly,
      String report,
      Path reports,
      Duration gradingTime)
      implements Result {}

  boolean hasRules();

  Result examine(Job job) throws InterruptedException;
}
