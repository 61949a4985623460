package io.antigen.generator.cli;

import io.antigen.generator.author.Author;
import io.antigen.generator.author.builtin.BuiltinAuthor;
import io.antigen.generator.author.model.ClaudeCli;
import io.antigen.generator.author.model.Model;
import io.antigen.generator.author.model.ModelAuthor;
import io.antigen.generator.author.model.OpenAiEndpoint;
import io.antigen.generator.loop.Generator;
import io.antigen.generator.loop.Goal;
import io.antigen.generator.loop.Narrator;
import io.antigen.generator.service.Service;
import io.antigen.generator.setup.Setup;
import io.antigen.generator.system.Program;
import io.antigen.generator.workbench.ApiClass;
import io.antigen.generator.workbench.Build;
import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.source.Generation;
import io.antigen.processor.source.Generation.Faults;
import io.antigen.processor.source.Generation.Provider;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.catalogue.SetUpException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code antigen generate}. A flag wins over generation/config.yml. */
@Command(
    name = "generate",
    sortOptions = false,
    description = "Writes tests from the spec, and improves them until they catch the faults.",
    footer = "%nExample:%n  antigen generate --spec openapi.yaml --base-url http://localhost:8080")
final class GenerateCommand implements Subcommand {
  private final Map<String, String> environment;

  @Mixin ServiceOptions api = new ServiceOptions();

  @Option(names = "--project", paramLabel = "DIR", description = "Default: the current folder.")
  Path project = Path.of("");

  @Option(
      names = "--provider",
      paramLabel = "claude|openai|builtin",
      description = "Default: claude if it is on the PATH, else builtin.")
  @Nullable Provider provider;

  @Option(names = "--model", paramLabel = "NAME", description = "Default: sonnet.")
  @Nullable String model;

  @Option(names = "--max-retries", paramLabel = "N", description = "The most attempts. Default: 5.")
  @Nullable Integer attempts;

  @Option(names = "--threshold", paramLabel = "RATE", description = "From 0 to 1. Default: 0.8.")
  @Nullable Double threshold;

  @Option(
      names = "--threshold-on",
      paramLabel = "all|spec_derivable|domain_only",
      description = "The faults that it applies to. Default: all.")
  @Nullable Faults thresholdOn;

  @Option(
      names = "--from-builtin",
      description = "Has the model start from the built-in author's tests.")
  boolean fromBuiltin;

  @Option(names = "--verbose", description = "Shows every problem of each attempt.")
  boolean verbose;

  GenerateCommand(Map<String, String> environment) {
    this.environment = environment;
  }

  @Override
  public boolean run(PrintWriter out) throws IOException, InterruptedException {
    Path root = project.toAbsolutePath().normalize();
    if (!Files.isDirectory(root)) {
      throw new SetUpException("There is no folder " + root + ". Correct --project.");
    }
    Path folder = root.resolve(Setup.FOLDER);
    Generation settings =
        Generation.read(
            root,
            folder,
            api.spec().map(named -> Files.exists(named) ? named : root.resolve(named)));
    Goal goal =
        new Goal(
            Objects.requireNonNullElse(threshold, settings.threshold()),
            Objects.requireNonNullElse(thresholdOn, settings.thresholdOn()));
    int most = Objects.requireNonNullElse(attempts, settings.maxRetries());
    if (most < 1 || !(goal.threshold() >= 0 && goal.threshold() <= 1)) {
      throw new SetUpException("--max-retries must be 1 or more, and --threshold from 0 to 1.");
    }
    Path specFile = ServiceOptions.specOf(settings, folder);
    Spec spec = ServiceOptions.load(specFile, new Diagnostics());
    if (spec.endpoints().isEmpty()) {
      throw new SetUpException(specFile + " has no operations to test.");
    }
    Service service =
        ApiClass.withSetHeaders(api.service(spec.servers()), environment)
            .withValues(BuiltinAuthor.exampleSecrets(spec));
    Author author =
        model(settings)
            .<Author>map(
                chosen -> new ModelAuthor(chosen, spec, settings.timeouts().llm(), service::redact))
            .orElseGet(() -> new BuiltinAuthor(spec));
    Narrator narrator = new Narrator(out, verbose, service::redact);
    narrator.say("Author: " + author.introduction());
    Build build = new Build(root, environment, settings.timeouts().build());
    return new Generator(
            build, folder, specFile, spec.endpoints().size(), settings, service, goal, narrator)
        .run(
            author,
            fromBuiltin && author.revises()
                ? Optional.of(new BuiltinAuthor(spec))
                : Optional.empty(),
            most);
  }

  /** The model that writes, unless the built-in author does. */
  private Optional<Model> model(Generation settings) {
    String name = Objects.requireNonNullElse(model, settings.model());
    Optional<Program> claude = Program.onPath("claude", environment);
    return switch (Optional.ofNullable(provider)
        .or(settings::provider)
        .orElse(claude.isPresent() ? Provider.CLAUDE : Provider.BUILTIN)) {
      case BUILTIN -> Optional.empty();
      case OPENAI -> Optional.of(new OpenAiEndpoint(environment, name));
      case CLAUDE ->
          Optional.of(
              new ClaudeCli(
                  claude.orElseThrow(
                      () ->
                          new SetUpException(
                              "claude is not on the PATH. Install it, or choose another --provider.")),
                  name));
    };
  }
}
