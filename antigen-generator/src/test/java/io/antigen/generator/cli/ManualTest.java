package io.antigen.generator.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.antigen.builds.ManualCommand;
import io.antigen.processor.AntigenProcessor;
import io.antigen.runtime.catalogue.Stamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles each example of the manual, or finds it in a whole-project test, and follows its links.
 */
class ManualTest {
  private static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
  private static final String RULES = "simulation/invariants/example.yml";
  private static final String JAVA =
      """
      import static org.hamcrest.Matchers.*;
      import io.antigen.runtime.derived.*;
      import io.antigen.runtime.rule.*;
      class Example { static final Formula FORMULA = null; abstract static class VenueSchema implements Definition {} %s }
      """;

  /** These would run the build that this test is a part of, so no test runs them. */
  private static final Pattern BUILDS_ANTIGEN = Pattern.compile("\\./mvnw (?!.*-f samples/).*");

  @TempDir Path root;

  record Example(Path page, String language, String text) {
    @Override
    public String toString() {
      return page.getFileName() + ": " + text.lines().findFirst().orElse("");
    }
  }

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(CHECKOUT.resolve("docs"))) {
      return Stream.concat(
              Stream.of("README.md", "CHANGELOG.md").map(CHECKOUT::resolve),
              docs.filter(file -> file.toString().endsWith(".md")))
          .sorted()
          .toList();
    }
  }

  private static Stream<MatchResult> find(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results();
  }

  /**
   * A block with no language is output or grammar. OrdersSampleIT runs the README's text and diff.
   */
  static List<Example> examples() throws IOException {
    List<Example> examples = new ArrayList<>();
    for (Path page : pages()) {
      find("(?sm)^```(\\w*)\n(.*?)^```", Files.readString(page))
          .filter(block -> !block.group(1).matches("|text|diff"))
          .forEach(block -> examples.add(new Example(page, block.group(1), block.group(2))));
    }
    return examples;
  }

  @ParameterizedTest
  @MethodSource("examples")
  void anExampleWorks(Example example) throws IOException {
    String text = example.text();
    switch (example.language()) {
      case "yaml" -> yaml(text);
      case "properties" -> compile("antigen.properties", text, "");
      case "sh" -> namesOnlyProfilesThatExist(text);
      case "java" -> java(text);
      case "xml" -> isPartOf("samples/orders/pom.xml", text);
      case "groovy" -> isPartOf("samples/gradle/build.gradle", text);
      default -> throw new AssertionError("Nothing checks " + example.language());
    }
  }

  private void yaml(String text) throws IOException {
    if (text.startsWith("jobs:")) {
      assertThat(new YAMLMapper().readTree(text).findValuesAsText("run")).isNotEmpty();
    } else if (text.startsWith("- ")) {
      compile(RULES, "invariants:\n /orders/{id}:\n  GET:\n   invariants:\n" + text.indent(4), "");
    } else if (text.startsWith("x-")) {
      compile(
          "generation/api-specs.yaml",
          "openapi: 3.0.3\ninfo: {title: Rooms, version: '1'}\n" + text,
          "");
    } else {
      Files.writeString(
          Files.createDirectories(root.resolve("src/main/resources")).resolve("openapi.yaml"),
          "openapi: 3.0.3\ninfo: {title: Empty, version: '1'}\npaths: {}\n");
      compile(
          find("\\A# ([\\w/.]+\\.yml)", text).map(file -> file.group(1)).findFirst().orElse(RULES),
          text,
          "");
    }
  }

  private void java(String text) throws IOException {
    if (text.startsWith("@Test")) {
      // GenerateIT finds it among the tests that the built-in author writes.
      assertThat(Files.readString(CHECKOUT.resolve("docs/builtin-author.md"))).contains(text);
    } else if (text.startsWith(".")) {
      compile(RULES, "", "void test() { io.restassured.RestAssured.get().then()" + text + "; }");
    } else {
      compile(RULES, "", text.startsWith("return") ? "Object form() {" + text + "}" : text);
    }
  }

  /** Compiles a project with one file of Antigen's and one class. */
  private void compile(String file, String text, String members) throws IOException {
    Path folder = root.resolve("src/test/resources/antigen");
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), text);
    Files.writeString(root.resolve("pom.xml"), "<project/>");
    Path source = Files.writeString(root.resolve("Example.java"), JAVA.formatted(members));
    Path classes = Files.createDirectories(root.resolve("target/test-classes"));
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    var javac = ToolProvider.getSystemJavaCompiler();
    try (var files = javac.getStandardFileManager(null, null, UTF_8)) {
      var task =
          javac.getTask(
              null,
              files,
              said,
              List.of("-d", classes.toString(), "-A" + Stamp.FOLDER_OPTION + "=" + folder),
              null,
              files.getJavaFileObjects(source));
      task.setProcessors(List.of(new AntigenProcessor()));
      assertThat(task.call()).as(said.getDiagnostics().toString()).isTrue();
    }
  }

  /** The commands of a shell example, or of a workflow's steps, with those that comments offer. */
  private static Stream<String> commandsIn(Example example) {
    Stream<String> lines =
        example.language().equals("sh")
            ? example.text().replaceAll(" +# or: ", "\n").lines()
            : find("(?m)^[ -]*run: (.*)", example.text()).map(step -> step.group(1));
    return lines
        .map(line -> line.replaceFirst("(^| +)[#&]( .*)?$", ""))
        .filter(line -> !line.isEmpty());
  }

  @Test
  void wholeProjectTestsRunTheManualsCommands() throws IOException {
    assertThat(
            examples().stream()
                .flatMap(ManualTest::commandsIn)
                .filter(BUILDS_ANTIGEN.asMatchPredicate().negate())
                .distinct())
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(ManualCommand.values()).map(ManualCommand::text).toList());
    StringBuilder tests = new StringBuilder();
    try (var files =
        Files.newDirectoryStream(Path.of("src/test/java/io/antigen/builds"), "*IT.java")) {
      for (Path file : files) {
        tests.append(Files.readString(file));
      }
    }
    assertThat(
            find("ManualCommand\\.(\\w+)", tests.toString())
                .map(use -> ManualCommand.valueOf(use.group(1))))
        .contains(ManualCommand.values());
  }

  private static void namesOnlyProfilesThatExist(String text) throws IOException {
    String pom = Files.readString(CHECKOUT.resolve("pom.xml"));
    assertThat(
            find(" -P([\\w,]+)", text).flatMap(profiles -> Stream.of(profiles.group(1).split(","))))
        .allMatch(profile -> pom.contains("<id>" + profile + "</id>"));
  }

  /** Whole-project tests build the samples, which have the example's lines in its order. */
  private static void isPartOf(String sample, String text) throws IOException {
    UnaryOperator<String> plain =
        line ->
            line.strip()
                .replace('"', '\'')
                .replaceAll("\\$\\{antigen.version}|\\$antigenVersion", "0.1.0-SNAPSHOT");
    assertThat(Files.readAllLines(CHECKOUT.resolve(sample)).stream().map(plain))
        .containsSubsequence(text.lines().map(plain).filter(line -> !line.isEmpty()).toList());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsSomewhere(Path page) throws IOException {
    String prose = Files.readString(page).replaceAll("(?s)```.*?```|`[^`\n]*`", "");
    for (MatchResult link : find("]\\((?!https?:)([^)#]*)#?([^)]*)\\)", prose).toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(
                find("(?m)^#+ (.*)", Files.readString(target))
                    .map(
                        heading ->
                            heading
                                .group(1)
                                .toLowerCase(Locale.ROOT)
                                .replaceAll("[^\\w -]", "")
                                .replace(' ', '-')))
            .as(link.group())
            .contains(link.group(2));
      }
    }
  }
}
