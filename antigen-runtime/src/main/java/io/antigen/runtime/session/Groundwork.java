package io.antigen.runtime.session;

import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.replay.Memory;
import io.antigen.runtime.replay.Stage;
import io.antigen.runtime.reuse.Cache;
import io.antigen.runtime.reuse.Jvm;
import io.antigen.runtime.reuse.Surroundings;
import io.antigen.runtime.verdict.Findings;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the shortcuts need to know of the project. It is gathered while the tests run.
 *
 * @param surroundings empty if no verdict is to be kept or reused
 */
record Groundwork(Optional<ProjectCode> code, Optional<Surroundings> surroundings, Path cache) {
  static Groundwork lay(Jvm jvm, Generated generated, boolean mayReuse) {
    Config config = generated.catalogue().config();
    Path cache =
        config
            .property(Config.CACHE_DIR)
            .map(Path::of)
            .orElseGet(() -> generated.buildFolder().resolve("antigen-cache"))
            .toAbsolutePath()
            .normalize();
    Set<Path> outputs =
        Stream.concat(
                Stream.of(cache),
                config
                    .property(Config.REPORT_DIR)
                    .map(folder -> Path.of(folder).toAbsolutePath().normalize())
                    .stream())
            .collect(Collectors.toSet());
    Optional<ProjectCode> code =
        config.isOn(Config.PLAIN) ? Optional.empty() : ProjectCode.read(jvm.classpath());
    return new Groundwork(
        code,
        code.filter(unused -> mayReuse).flatMap(project -> Surroundings.of(jvm, project, outputs)),
        cache);
  }

  /** Grades with the verdicts of earlier runs at hand, and keeps the new ones. */
  Findings remembering(Stage stage, Config config, Function<Memory, Findings> grading) {
    if (surroundings.isEmpty()) {
      return grading.apply(Memory.NONE);
    }
    try (Cache memory =
        new Cache(
            cache,
            surroundings.get(),
            stage.recording(),
            stage.secrets(),
            config.isOn(Config.FRESH))) {
      return grading.apply(memory);
    }
  }
}
