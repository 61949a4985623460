package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.runtime.catalogue.SetUpException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the {@code antigen/generation} folder says, with the defaults filled in.
 *
 * @param guidance the requirements, then prompt.txt
 */
public record Generation(
    Optional<Path> spec,
    Path outputDir,
    int maxRetries,
    String model,
    Optional<Provider> provider,
    double threshold,
    Faults thresholdOn,
    List<String> guidance,
    Timeouts timeouts) {

  /** Who writes the tests. */
  public enum Provider {
    CLAUDE,
    OPENAI,
    BUILTIN
  }

  /** The faults that a threshold may apply to. */
  public enum Faults {
    ALL,
    SPEC_DERIVABLE,
    DOMAIN_ONLY
  }

  /** The limits on asking the build for its classpath, a live run, a grading, and a prompt. */
  public record Timeouts(Duration build, Duration test, Duration antigen, Duration llm) {}

  /**
   * Reads a project's files.
   *
   * @param spec a document to take instead of the one that they name
   * @throws SetUpException with every mistake and its place
   */
  public static Generation read(Path project, Path antigenFolder, Optional<Path> spec)
      throws IOException {
    Diagnostics diagnostics = new Diagnostics();
    Inputs inputs = new Inputs(antigenFolder, diagnostics);
    SpecFinder finder = new SpecFinder(inputs, diagnostics);
    Keys keys = new Keys(finder.config(), new Expect(diagnostics));
    Keys timeouts = new Keys(keys.node().flatMap(config -> config.get("timeouts")), keys.expect());
    Stream<String> requirements =
        keys.node().stream()
            .flatMap(config -> keys.expect().texts(config, "requirements").stream());
    Stream<String> prompt =
        inputs.firstOf(Stream.of(antigenFolder.resolve("generation/prompt.txt"))).stream()
            .map(inputs::text);
    Generation generation =
        new Generation(
            spec.or(() -> finder.find(project)),
            keys.value("output_dir", text -> SpecFinder.resolve(project, text), "a folder")
                .orElse(project.resolve("src/test/java/generated")),
            keys.number("max_retries", "[1-9]\\d{0,3}", "a whole number, 1 or more")
                .orElse(5.0)
                .intValue(),
            keys.value("model", Optional::of, "a model's name").orElse("sonnet"),
            keys.choice("provider", Provider.values(), "claude, openai or builtin"),
            keys.member("fault_detection_threshold").flatMap(keys.expect()::rate).orElse(0.8),
            keys.choice("threshold_on", Faults.values(), "all, spec_derivable or domain_only")
                .orElse(Faults.ALL),
            Stream.concat(requirements, prompt).filter(text -> !text.isBlank()).toList(),
            new Timeouts(
                timeouts.minutes("build", 5),
                timeouts.minutes("test", 10),
                timeouts.minutes("antigen", 30),
                timeouts.minutes("llm", 10)));
    if (diagnostics.hasErrors()) {
      throw new SetUpException(String.join("\n", diagnostics.lines()));
    }
    return generation;
  }

  private record Keys(Optional<Node> node, Expect expect) {
    Optional<Node.Member> member(String key) {
      return node.flatMap(mapping -> mapping.member(key))
          .filter(member -> !member.value().isNull());
    }

    <T> Optional<T> value(String key, Function<String, Optional<T>> reader, String expected) {
      return member(key).flatMap(member -> expect.value(member, reader, expected));
    }

    Optional<Double> number(String key, String form, String expected) {
      return member(key)
          .flatMap(member -> expect.matching(member, form, expected))
          .map(Double::valueOf);
    }

    <T extends Enum<T>> Optional<T> choice(String key, T[] values, String expected) {
      return value(
          key,
          text -> Stream.of(values).filter(each -> each.name().equalsIgnoreCase(text)).findFirst(),
          expected);
    }

    Duration minutes(String key, double fallback) {
      double minutes =
          number(key, "(?=.*[1-9])\\d{1,5}(\\.\\d+)?", "minutes, more than 0").orElse(fallback);
      return Duration.ofMillis((long) Math.ceil(minutes * 60_000));
    }
  }
}
