package io.antigen.generator.cli;

import io.antigen.generator.service.Service;
import io.antigen.generator.setup.Setup;
import io.antigen.generator.system.OnExit;
import io.antigen.generator.verify.Bounds;
import io.antigen.generator.verify.Order;
import io.antigen.generator.verify.Reports;
import io.antigen.generator.verify.Result;
import io.antigen.generator.verify.Verification;
import io.antigen.processor.check.Contracts;
import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.source.Generation;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.traffic.Url;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code antigen verify}. */
@Command(
    name = "verify",
    sortOptions = false,
    description = "Tests a live service against the contracts in its OpenAPI document.",
    footer = "%nExample:%n  antigen verify --spec openapi.yaml --base-url http://localhost:8080")
final class VerifyCommand implements Subcommand {
  private static final int LOCAL_RATE = 5_000;
  private static final int REMOTE_RATE = 20;
  private static final int LOCAL_SECONDS = 120;

  /** At the remote rate, one round of a small API takes minutes. */
  private static final int REMOTE_SECONDS = 600;

  @Mixin ServiceOptions options = new ServiceOptions();

  @Option(
      names = "--order",
      paramLabel = "ORDER",
      description =
          "Calls constructors, mutators and observers in a fixed order: ${COMPLETION-CANDIDATES}."
              + " Default: follow the dependencies.")
  @Nullable Order order;

  @Option(names = "--seed", paramLabel = "N", description = "Repeats an earlier run.")
  long seed = ThreadLocalRandom.current().nextInt(1_000_000);

  @Option(names = "--report-dir", paramLabel = "DIR", description = "Default: ${DEFAULT-VALUE}.")
  Path reportDir = Path.of("target", "antigen");

  @Option(names = "--rounds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  int rounds = 3;

  @Option(names = "--max-requests", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  int maxRequests = 30_000;

  @Option(
      names = "--max-seconds",
      paramLabel = "N",
      description = "Default: " + LOCAL_SECONDS + " on this machine, else " + REMOTE_SECONDS + ".")
  @Nullable Integer maxSeconds;

  @Option(
      names = "--rate",
      paramLabel = "N",
      description =
          "Requests a second. Default: "
              + LOCAL_RATE
              + " on this machine, else "
              + REMOTE_RATE
              + ".")
  @Nullable Integer rate;

  @Option(
      names = "--timeout",
      paramLabel = "N",
      description = "Seconds for one request. Default: ${DEFAULT-VALUE}.")
  int timeout = 10;

  @Override
  public boolean run(PrintWriter out) throws IOException {
    positive("--rounds", rounds);
    Path file = options.spec != null ? options.spec : projectsSpec();
    Diagnostics diagnostics = new Diagnostics();
    Spec spec = ServiceOptions.load(file, diagnostics);
    Contracts contracts = Contracts.of(spec, diagnostics);
    if (diagnostics.hasErrors()) {
      throw new SetUpException(String.join("\n", diagnostics.lines()));
    }
    diagnostics.lines().forEach(warning -> out.println("warning: " + warning));
    Service service = options.service(spec.servers());
    Verification verification = new Verification(spec, contracts, service, bounds(service), seed);

    Path folder = Files.createDirectories(reportDir.toAbsolutePath());
    out.println("Verifying " + service + " with --seed " + seed + "\n");
    out.flush();

    CompletableFuture<Boolean> isReported = new CompletableFuture<>();
    OnExit cleanUpFirst =
        new OnExit(
            () -> {
              if (!isReported.isDone()) {
                out.println("Interrupted. Removing what the run made.");
                out.flush();
              }
              verification.interrupt();
              isReported.join();
            });
    try (cleanUpFirst) {
      try {
        return report(verification.run(Optional.ofNullable(order), rounds), folder, out);
      } finally {
        out.flush();
        isReported.complete(true);
      }
    }
  }

  private static Path projectsSpec() throws IOException {
    Path root = Path.of("").toAbsolutePath();
    Path folder = root.resolve(Setup.FOLDER);
    return ServiceOptions.specOf(Generation.read(root, folder, Optional.empty()), folder);
  }

  private static boolean report(Result result, Path folder, PrintWriter out) throws IOException {
    Reports reports = new Reports(result);
    reports.console().forEach(out::println);
    reports.write(folder);
    out.println("Report: " + folder.resolve(Reports.HTML));
    if (result.failures().isEmpty() && result.trouble().isPresent()) {
      throw new SetUpException(result.trouble().get());
    }
    result.trouble().ifPresent(out::println);
    return result.failures().isEmpty();
  }

  private Bounds bounds(Service service) {
    boolean isLocal = Url.originOf(service.baseUrl()).isLoopback();
    int seconds = Objects.requireNonNullElse(maxSeconds, isLocal ? LOCAL_SECONDS : REMOTE_SECONDS);
    return new Bounds(
        positive("--max-requests", maxRequests),
        Duration.ofSeconds(positive("--max-seconds", seconds)),
        positive("--rate", Objects.requireNonNullElse(rate, isLocal ? LOCAL_RATE : REMOTE_RATE)),
        Duration.ofSeconds(positive("--timeout", timeout)));
  }

  private static int positive(String option, int value) {
    if (value < 1) {
      throw new SetUpException(option + " must be at least 1.");
    }
    return value;
  }
}
