package io.antigen.generator.setup;

import io.antigen.runtime.disk.Disk;
import io.antigen.runtime.json.Json;
import java.io.File;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Adds Antigen's entries and starter files to a project. It only ever adds. */
public final class Setup {
  /** Where Antigen's files are in a project. */
  public static final String FOLDER = "src/test/resources/antigen";

  static final String NEEDS_PLATFORM = "Antigen starts only when tests run on the JUnit Platform.";

  private static final String CONFIG =
      """
      # Settings for every test. Each is optional: take out the # to use one.

      # exclusions:
      #   endpoints: ["*/health*"]
      #   tests: ["*Slow*"]
      # settings:
      #   stop_on_first_catch: true
      """;

  private static final String INVARIANTS =
      """
      # What must be true of your API's responses. Until there is a rule here, Antigen takes its rules
      # from your OpenAPI document, or else from the traffic that it records.

      # invariants:
      #   /api/orders/{id}:
      #     GET:
      #       invariants:
      #         - {name: positive_total, field: total, greater_than: 0}
      #         - name: paid_has_time
      #           if: {field: status, equals: PAID}
      #           then: {field: paid_at, is_not_null: true}
      """;

  private final Path project;
  private final BuildTool tool;
  private final Consumer<String> say;

  /** {@code version} is Antigen's, and {@code say} is told each thing that is done. */
  public Setup(Path project, String version, Consumer<String> say) {
    this.project = project;
    this.tool = BuildTool.of(project, version);
    this.say = say;
  }

  /** Says the build's entries, and changes nothing. */
  public void print() {
    say.accept(tool.entries());
  }

  /** Adds what is missing, and tells whether the project is now ready to be graded. */
  public boolean add(Optional<Path> spec) throws IOException {
    if (!amendBuild()) {
      return false;
    }
    Path folder = project.resolve(FOLDER);
    start(folder.resolve("simulation/config.yml"), CONFIG);
    if (!Files.exists(folder.resolve("simulation/invariants"))) {
      start(folder.resolve("simulation/invariants/api.yml"), INVARIANTS);
    }
    if (spec.isPresent()) {
      String setting =
          "spec: "
              + Json.string(
                  project.relativize(spec.get()).toString().replace(File.separatorChar, '/'));
      if (!start(folder.resolve("generation/config.yml"), setting + "\n")) {
        say.accept("Note: generation/config.yml is kept as it is. It should have " + setting);
      }
    }
    say.accept("Grade your tests with: " + tool.command());
    return true;
  }

  private boolean amendBuild() throws IOException {
    Path name = tool.file().getFileName();
    Amendment amendment = amendment();
    if (amendment instanceof Amendment.ByHand byHand) {
      say.accept(
          "Nothing was changed in " + name + ", as " + byHand.why() + ". These are the entries:\n");
      print();
      return false;
    }
    Amendment.Made made = (Amendment.Made) amendment;
    if (made.text().equals(Files.readString(tool.file()))) {
      say.accept(name + " already has Antigen");
    } else {
      Disk.writeWhole(tool.file().toRealPath(), made.text());
      say.accept("Added Antigen to " + name);
    }
    made.notes().forEach(note -> say.accept("Note: " + note));
    return true;
  }

  private Amendment amendment() throws IOException {
    try {
      return tool.amend(Files.readString(tool.file()));
    } catch (CharacterCodingException e) {
      return new Amendment.ByHand("it is not saved as UTF-8");
    }
  }

  /** Writes a file, unless it is there under either of YAML's endings. */
  private boolean start(Path file, String text) throws IOException {
    if (Files.exists(file) || Files.exists(Path.of(file.toString().replaceFirst("yml$", "yaml")))) {
      return false;
    }
    Disk.writeWhole(file, text);
    say.accept("Wrote " + project.relativize(file));
    return true;
  }
}
