package io.antigen.generator.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An executable file, and the environment that it is given. */
public record Program(Path file, Map<String, String> environment) {
  /** How a run ended. */
  public record Exit(int code, String out, String err) {}

  /** The first program of this name on the environment's PATH. */
  public static Optional<Program> onPath(String name, Map<String, String> environment) {
    String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(path)
        .filter(folder -> !folder.isEmpty())
        .flatMap(folder -> in(Path.of(folder), name, environment).stream())
        .findFirst();
  }

  /** The program of this name in a folder. */
  public static Optional<Program> in(Path folder, String name, Map<String, String> environment) {
    return (File.separatorChar == '/' ? Stream.of("") : Stream.of(".exe", ".cmd", ".bat"))
        .map(suffix -> folder.resolve(name + suffix).toAbsolutePath())
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst()
        .map(file -> new Program(file, environment));
  }

  /** Runs it in a folder. There is no exit if time ran out. Nothing that it started is left. */
  public Optional<Exit> run(List<String> arguments, Path folder, String input, Duration limit)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Path streams = scratch.folder("streams");
      Path out = streams.resolve("out");
      Path err = streams.resolve("err");
      ProcessBuilder builder =
          new ProcessBuilder(Stream.concat(Stream.of(file.toString()), arguments.stream()).toList())
              .directory(folder.toFile())
              .redirectInput(Files.write(streams.resolve("in"), input.getBytes(UTF_8)).toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile());
      builder.environment().clear();
      builder.environment().putAll(environment);
      Process process = builder.start();
      OnExit end = new OnExit(() -> end(process));
      try (end) {
        return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)
            ? Optional.of(new Exit(process.exitValue(), text(out), text(err)))
            : Optional.empty();
      }
    }
  }

  private static void end(Process process) {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  /** The environment may hold credentials. */
  @Override
  public String toString() {
    return file.toString();
  }
}
