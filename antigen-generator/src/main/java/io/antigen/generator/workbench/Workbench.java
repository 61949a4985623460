package io.antigen.generator.workbench;

import io.antigen.generator.author.Feedback.Problem;
import io.antigen.generator.author.Source;
import io.antigen.generator.service.Service;
import io.antigen.generator.system.Scratch;
import io.antigen.processor.source.Generation.Timeouts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Compiles, runs and grades one suite after another, with no build tool and no new process. */
public final class Workbench implements AutoCloseable {
  /** By name, as this class loader must not link it. */
  private static final String EXAMINER =
      Examiner.class.getPackageName() + ".inside.SessionExaminer";

  private final Service service;
  private final String packageName;
  private final Timeouts timeouts;
  private final Scratch scratch;
  private final Source api;
  private final Javac javac;
  private final Loaders loaders;
  private final Examiner examiner;

  /** The classes of a suite, which can be run if there is no problem. */
  public record Compiled(Path classes, List<String> testClasses, List<Problem> problems) {}

  /** {@code libraries} come from {@link Classpath}, and {@code rules} from {@link Rules}. */
  public Workbench(
      List<Path> libraries,
      Path rules,
      Service service,
      String packageName,
      Timeouts timeouts,
      Scratch scratch)
      throws IOException {
    this.service = service;
    this.packageName = packageName;
    this.timeouts = timeouts;
    this.scratch = scratch;
    api = ApiClass.source(packageName, service);
    javac = new Javac(libraries);
    loaders = new Loaders(libraries, rules);
    try {
      examiner =
          (Examiner)
              loaders.grader().loadClass(EXAMINER).getConstructor(Path.class).newInstance(rules);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("The compiled rules cannot be loaded", e);
    }
  }

  public boolean hasRules() {
    return examiner.hasRules();
  }

  /** An author's sources, with the class that they all use. */
  public List<Source> completed(List<Source> sources) {
    return Stream.concat(sources.stream(), Stream.of(api)).toList();
  }

  /** Compiles an author's sources, and checks them against the allow-list. */
  public Compiled compile(List<Source> sources) throws IOException {
    if (sources.stream().anyMatch(source -> source.className().equals(Source.API))) {
      throw new IllegalArgumentException("No author may write the class " + Source.API);
    }
    Path classes = scratch.folder("classes");
    return new Compiled(
        classes,
        sources.stream()
            .filter(Source::isTest)
            .map(source -> packageName + "." + source.className())
            .toList(),
        new SuiteCompiler(javac, packageName).compile(completed(sources), classes));
  }

  /** Runs a suite twice against the API, and grades it if it passes. */
  public Examiner.Result examine(Compiled suite) throws IOException, InterruptedException {
    Examiner.Job job =
        new Examiner.Job(
            () -> loaders.suite(suite.classes()),
            suite.testClasses(),
            service.baseUrl(),
            ApiClass.credentials(service),
            timeouts.test(),
            timeouts.antigen(),
            scratch.folder("reports"));
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    Runnable restore = ApiClass.aimAt(service);
    thread.setContextClassLoader(loaders.grader());
    try {
      return examiner.examine(job);
    } finally {
      thread.setContextClassLoader(own);
      restore.run();
    }
  }

  /** The sources with these tests disabled. */
  public List<Source> without(List<Source> sources, List<Examiner.Failure> failures)
      throws IOException {
    Path unused = scratch.folder("parsed");
    List<Source> result = new ArrayList<>();
    for (Source source : sources) {
      result.add(
          Quarantine.apply(
              javac.task(List.of(source), unused, "-proc:none").javac(), source, failures));
    }
    return result;
  }

  @Override
  public void close() throws IOException {
    try (javac) {
      loaders.close();
    }
  }
}
