package io.antigen.runtime.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.code.ProjectCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each test changes one thing in a compiled project, and asks whether OneTest's verdicts still
 * hold.
 */
class SurroundingsTest {
  private static final String TEST = "class %s { @org.junit.jupiter.api.Test void runs() { %s } }";

  @TempDir Path root;
  private final Map<String, String> sources =
      new HashMap<>(
          Map.of(
              "Checks",
              "class Checks { static boolean strict; static void on(int n) { assert n > 0; } static String data = \"../data/\"; }",
              "Strict",
              "class Strict { static { Checks.strict = true; } static void on() {} }",
              "OneTest",
              TEST.formatted("OneTest", "Checks.on(1); String ref = \"${GITHUB_REF}\";"),
              "OtherTest",
              TEST.formatted("OtherTest", "Checks.on(2);")));
  private final Map<String, String> properties = new HashMap<>();
  private final Map<String, String> environment = new HashMap<>();
  private List<String> ran = List.of("OtherTest", "OneTest");
  private String before;

  @BeforeEach
  void compile() throws IOException {
    write("library.jar", "1");
    write("data/expected.json", "1");
    before = now();
  }

  private Path write(String file, String text) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    return Files.writeString(root.resolve(file), text);
  }

  private String now() throws IOException {
    Path classes = Files.createDirectories(root.resolve("project/target/test-classes"));
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      arguments.add(
          write("project/src/" + source.getKey() + ".java", source.getValue()).toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    Jvm jvm =
        new Jvm(
            properties,
            environment,
            List.of(classes, root.resolve("library.jar")),
            root.resolve("project"));
    return Surroundings.of(jvm, ProjectCode.read(jvm.classpath()).orElseThrow(), Set.of())
        .orElseThrow()
        .of("OneTest", ran)
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "library.jar",
        "data/expected.json",
        "project/.env",
        "project/data/out/expected",
        "project/src/test/build/expected.json",
        "project/target/test-classes/schema.json"
      })
  void aLibraryAResourceOrAnyOtherInputCounts(String file) throws IOException {
    write(file, "2");
    assertThat(now()).isNotEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({
    "Checks, n > 0, true",
    "OneTest, on(1), on(3)",
    "OtherTest, Checks.on(2), Checks.strict = true",
    "OtherTest, Checks.on(2), Strict.on()",
    "OtherTest, Checks.on(2), System.clearProperty(\"strict\")"
  })
  void soDoesItsCodeAndCodeThatCanReachIt(String type, String old, String edited)
      throws IOException {
    sources.put(type, sources.get(type).replace(old, edited));
    assertThat(now()).isNotEqualTo(before);
  }

  @Test
  void soDoesATestClassThatItBorrowsFrom() throws IOException {
    sources.put("OneTest", TEST.formatted("OneTest", "new OtherTest().runs();"));
    before = now();
    sources.put("OtherTest", TEST.formatted("OtherTest", ""));
    assertThat(now()).isNotEqualTo(before);
  }

  @Test
  void soDoesWhetherAClassThatLeavesATraceHasRun() throws IOException {
    sources.put("OtherTest", TEST.formatted("OtherTest", "Checks.strict = true;"));
    before = now();
    ran = List.of("OneTest");
    assertThat(now()).isNotEqualTo(before);
  }

  @Test
  void soDoesAPropertyAndTheFileThatItNames() throws IOException {
    properties.put("env.limits", write("limits.txt", "1").toString());
    String given = now();
    write("limits.txt", "2");
    assertThat(List.of(before, given, now())).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(strings = {"STRICT", "RUN_MODE", "GITHUB_REF"})
  void soDoesAVariable(String name) throws IOException {
    environment.put(name, "1");
    assertThat(now()).isNotEqualTo(before);
  }

  @Test
  void otherTestsRulesOutputAndABuildsOwnNumbersDoNot() throws IOException {
    sources.put("OtherTest", TEST.formatted("OtherTest", "Checks.on(3);"));
    sources.put("NewTest", TEST.formatted("NewTest", ""));
    for (String file :
        List.of(
            "build.log",
            "README.md",
            "target/out.json",
            ".git/HEAD",
            "src/antigen/simulation/rules.yml",
            "target/test-classes/antigen/generated/catalogue.txt")) {
      write("project/" + file, "1");
    }
    properties.put("surefire.real.class.path", "booter1.jar");
    environment.put("GITHUB_RUN_ID", "1");
    ran = List.of("OneTest");
    assertThat(now()).isEqualTo(before);
  }
}
