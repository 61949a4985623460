package io.antigen.runtime.session;

import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.plan.Plan;
import io.antigen.runtime.replay.Grader;
import io.antigen.runtime.replay.Memory;
import io.antigen.runtime.replay.Pace;
import io.antigen.runtime.replay.Replayer;
import io.antigen.runtime.replay.Rerunner;
import io.antigen.runtime.replay.Stage;
import io.antigen.runtime.report.Progress;
import io.antigen.runtime.report.Terminal;
import io.antigen.runtime.reuse.Cache;
import io.antigen.runtime.reuse.Jvm;
import io.antigen.runtime.reuse.Surroundings;
import io.antigen.runtime.shortcut.Shortcuts;
import io.antigen.runtime.verdict.Findings;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Carries plans out, with the shortcuts and the earlier verdicts that the project allows.
 *
 * @param surroundings empty if no verdict is to be kept or reused
 */
record Replays(
    Config config, Function<Plan, Pace> pace, Optional<Surroundings> surroundings, Path cache) {
  /** Reads the project, which is done while its tests run. */
  static Replays prepare(Jvm jvm, Generated generated, Optional<ProjectCode> code) {
    Config config = generated.catalogue().config();
    Path cache =
        folder(config, Config.CACHE_DIR)
            .orElseGet(() -> generated.buildFolder().resolve("antigen-cache"));
    Set<Path> outputs =
        Stream.concat(Stream.of(cache), folder(config, Config.REPORT_DIR).stream())
            .collect(Collectors.toSet());
    if (config.isOn(Config.PLAIN)) {
      return new Replays(config, plan -> Pace.PLAIN, Optional.empty(), cache);
    }
    return new Replays(
        config,
        plan -> new Shortcuts(code, plan.attempts()),
        code.flatMap(project -> Surroundings.of(jvm, project, outputs)),
        cache);
  }

  private static Optional<Path> folder(Config config, String property) {
    return config.property(property).map(path -> Path.of(path).toAbsolutePath().normalize());
  }

  Findings carryOut(
      Plan plan, Stage stage, Rerunner rerunner, Replayer.Line line, Silencer silencer) {
    Optional<Cache> memory =
        surroundings.map(
            now ->
                new Cache(
                    cache, now, stage.recording(), stage.secrets(), config.isOn(Config.FRESH)));
    silencer.mute(true);
    try (Pace shortcuts = pace.apply(plan);
        Progress progress =
            new Progress(plan.attempts(), silencer.console(), System::nanoTime, Terminal.open());
        Replayer replayer = new Replayer(stage, rerunner, line, shortcuts)) {
      return Grader.grade(
          plan,
          replayer,
          config,
          memory.isPresent() ? memory.get() : Memory.NONE,
          progress::update);
    } finally {
      silencer.mute(false);
      memory.ifPresent(Cache::save);
    }
  }
}
