package io.antigen.generator.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.catalogue.Stamp;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

class InitCommandTest {
  private static final String LOMBOK =
      "<groupId>org.projectlombok</groupId><artifactId>lombok</artifactId>";
  private static final String PROCESSOR = "path[artifactId='antigen-processor']";

  @TempDir Path project;
  private final StringWriter console = new StringWriter();

  private int antigen(String... arguments) {
    return Antigen.run(new PrintWriter(console, true), new PrintWriter(console, true), arguments);
  }

  private int init(String... options) {
    return antigen(
        Stream.concat(Stream.of("init", "--project", project.toString()), Stream.of(options))
            .toArray(String[]::new));
  }

  /** The file after a run, which is checked to have only added, and to leave a second nothing. */
  private String initialised(String name, String text) throws IOException {
    Path file = Files.writeString(project.resolve(name), text);
    assertThat(init()).as(console.toString()).isZero();
    String amended = Files.readString(file);
    assertThat(amended).containsSubsequence(text.replace("/>", ">").split(""));
    assertThat(init()).isZero();
    assertThat(file).hasContent(amended);
    return amended;
  }

  private static String count(String pom, String path) throws XPathExpressionException {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(
            "count(" + path + ")", new InputSource(new StringReader(pom.replace("\uFEFF", ""))));
  }

  private static String compiler(String inside) {
    return "<plugins><plugin><artifactId>maven-compiler-plugin</artifactId>"
        + inside
        + "</plugin></plugins>";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "<dependencies/><build />",
        "<!-- <dependencies></dependencies> antigen-runtime -->",
        "<dependencyManagement><dependencies></dependencies></dependencyManagement>",
        "<profiles><profile><build><plugins/></build></profile></profiles>",
        "<description><![CDATA[<build> $1 \\]]></description>"
      })
  void aPomGetsBothEntriesWhereMavenReadsThem(String content) throws Exception {
    String pom =
        initialised(
            "pom.xml", "<?xml version=\"1.0\"?>\n<project a='>'>\n  " + content + "\n</project>\n");
    assertThat(
            count(
                pom,
                "/project/dependencies/dependency[artifactId='antigen-runtime'][scope='test']"))
        .isEqualTo("1");
    assertThat(
            count(
                pom,
                "/project/build/plugins/plugin[version]/configuration/annotationProcessorPaths/"
                    + PROCESSOR))
        .isEqualTo("1");
  }

  @Test
  void aPomKeepsItsLineEndsItsTabsAndItsByteOrderMark() throws IOException {
    assertThat(initialised("pom.xml", "\uFEFF<project>\r\n\t<name>Café</name>\r\n</project>"))
        .startsWith("\uFEFF")
        .contains("\r\n\t\t<dependency>\r\n\t\t\t<groupId>")
        .doesNotContainPattern("[^\r]\n");
  }

  @Test
  void theProcessorJoinsTheListThatCompilesTests() throws Exception {
    String list =
        "<configuration><annotationProcessorPaths><path>"
            + LOMBOK
            + "</path></annotationProcessorPaths></configuration>";
    String pom =
        initialised(
            "pom.xml",
            "<project><build>"
                + compiler(
                    list
                        + "<executions><execution><id>default-testCompile</id>"
                        + list
                        + "</execution></executions>")
                + "</build></project>");
    assertThat(count(pom, "//execution//" + PROCESSOR)).isEqualTo("1");
    assertThat(count(pom, "//path")).isEqualTo("3");
  }

  @Test
  void noListIsMadeThatWouldTurnOffAProcessorOnTheClasspath() throws Exception {
    String pom =
        initialised(
            "pom.xml",
            "<project><dependencies><dependency>"
                + LOMBOK
                + "</dependency></dependencies></project>");
    assertThat(pom).doesNotContain("annotationProcessorPaths");
    assertThat(count(pom, "//dependency[artifactId='antigen-processor']")).isEqualTo("1");
  }

  @Test
  void aModuleAddsToItsParentsList() throws Exception {
    Files.writeString(
        project.resolve("pom.xml"),
        "<project><artifactId>all</artifactId><dependencies><dependency>"
            + LOMBOK
            + "</dependency></dependencies><build>"
            + compiler(
                "<configuration><annotationProcessorPaths><path>"
                    + LOMBOK
                    + "</path></annotationProcessorPaths></configuration>")
            + "</build></project>");
    project = Files.createDirectory(project.resolve("a module"));
    String pom =
        initialised("pom.xml", "<project><parent><artifactId>all</artifactId></parent></project>");
    assertThat(count(pom, "//annotationProcessorPaths[@combine.children='append']/" + PROCESSOR))
        .isEqualTo("1");
  }

  @ParameterizedTest
  @CsvSource({
    "pom.xml, <project><build></project>, not a well-formed POM",
    "pom.xml, '', not a well-formed POM",
    "pom.xml, <project><packaging>pom</packaging></project>, one of its modules",
    "pom.xml, <project><properties><maven.compiler.proc>none</maven.compiler.proc></properties></project>, <proc>none</proc>",
    "pom.xml, <project><name>Café</name></project>, not saved as UTF-8",
    "build.gradle, subprojects { apply plugin: \"java\" }, name a subproject"
  })
  void aBuildThatCannotBeEditedSafelyIsLeftAndTheEntriesArePrinted(
      String name, String text, String why) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
    Path file = Files.write(project.resolve(name), bytes);
    assertThat(init()).isEqualTo(1);
    assertThat(console.toString()).contains(why, "antigen-runtime", "antigen-processor");
    assertThat(file).hasBinaryContent(bytes);
    assertThat(project.resolve("src")).doesNotExist();
  }

  @Test
  void aGradleScriptWithoutRepositoriesKeepsThoseOfItsSettings() throws IOException {
    assertThat(initialised("build.gradle", "plugins { id 'java' }\n// io.antigen:antigen-runtime"))
        .contains("\n    testImplementation(\"io.antigen:antigen-runtime:" + Version.number())
        .doesNotContain("repositories");
    assertThat(console.toString()).contains("useJUnitPlatform()");
  }

  @Test
  void starterFilesAreWrittenOnlyWhereThereAreNone() throws IOException {
    Path folder = Files.createDirectories(project.resolve("src/test/resources/antigen/simulation"));
    Files.writeString(folder.resolve("config.yaml"), "mine");
    Files.writeString(project.resolve("pom.xml"), "<project/>");
    Files.writeString(project.resolve("my #1 api.yaml"), "");
    assertThat(init("--spec", "my #1 api.yaml")).isZero();
    assertThat(folder.resolve("config.yml")).doesNotExist();
    assertThat(folder.resolve("config.yaml")).hasContent("mine");
    assertThat(folder.resolve("invariants/api.yml")).exists();
    assertThat(folder.resolve("../generation/config.yml")).hasContent("spec: \"my #1 api.yaml\"");
  }

  @Test
  void printingAndBadInputChangeNothing() throws IOException {
    assertThat(init()).isEqualTo(2);
    Path pom = Files.writeString(project.resolve("pom.xml"), "<project/>");
    assertThat(init("--spec", "absent.yaml")).isEqualTo(2);
    assertThat(init("--print")).isZero();
    assertThat(console.toString())
        .contains("has no pom.xml", "Correct --spec", "<annotationProcessorPaths>");
    assertThat(pom).hasContent("<project/>");
    assertThat(project.resolve("src")).doesNotExist();
  }

  @Test
  void everyCommandHasAnExampleAndTheVersion() {
    for (String name : Antigen.commandLine().getSubcommands().keySet()) {
      console.getBuffer().setLength(0);
      assertThat(List.of(antigen(name, "--help"), antigen(name, "--version"), antigen("--version")))
          .containsOnly(0);
      assertThat(console.toString())
          .containsPattern("Example:\\s+antigen " + name)
          .containsPattern("(antigen \\d\\S+\\R){2}");
    }
  }

  @Test
  void helpIsACommandToo() {
    assertThat(antigen("help", "init")).isZero();
    assertThat(console.toString()).contains("Usage: antigen init");
    assertThat(antigen("help")).isZero();
    assertThat(console.toString()).contains("Commands:");
  }

  /**
   * Makes the project a module of a POM with this content, and gives the module's parent element.
   */
  private String moduleOf(String content) throws IOException {
    Files.writeString(
        project.resolve("pom.xml"),
        "<project><artifactId>all</artifactId>" + content + "</project>");
    project = Files.createDirectory(project.resolve("a module"));
    return "<parent><artifactId>all</artifactId></parent>";
  }

  static Stream<Arguments> compilerVersions() {
    String listed =
        "<build>"
            + compiler(
                "<configuration><annotationProcessorPaths><path><artifactId>antigen-processor</artifactId></path></annotationProcessorPaths></configuration>")
            + "</build>";
    String managed =
        "<build><pluginManagement>"
            + compiler("<version>3.10.1</version>")
            + "</pluginManagement></build>";
    return Stream.of(
        Arguments.of("", "", "1"),
        Arguments.of("", "<build>" + compiler("<configuration/>") + "</build>", "1"),
        Arguments.of("", listed, "1"),
        Arguments.of(listed, "", "1"),
        Arguments.of(managed, "", "0"),
        Arguments.of("<profiles><profile>" + managed + "</profile></profiles>", "", "0"),
        Arguments.of(
            "<parent><artifactId>spring-boot-starter-parent</artifactId></parent>", listed, "0"));
  }

  @ParameterizedTest
  @MethodSource("compilerVersions")
  void theCompilerIsPinnedOnlyWhereNoPomCouldHaveDoneSo(String parent, String own, String pins)
      throws Exception {
    String pom = initialised("pom.xml", "<project>" + moduleOf(parent) + own + "</project>");
    assertThat(count(pom, "//plugin")).isEqualTo("1");
    assertThat(count(pom, "//plugin/version")).isEqualTo(pins);
  }

  @Test
  void aCompilerThatIsTooOldIsNamed() throws IOException {
    String parent =
        moduleOf(
            "<properties><javac>3.3</javac></properties><build>"
                + compiler("<version>${javac}</version>")
                + "</build>");
    Files.writeString(project.resolve("pom.xml"), "<project>" + parent + "</project>");
    assertThat(init()).isEqualTo(1);
    assertThat(console.toString()).contains("maven-compiler-plugin is 3.3", "3.5 or later");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-Xlint:all,-options | -Werror | 1",
        "-Xlint | -Werror | 1",
        "-Xlint:cast,processing | -Werror | 0",
        "-Xlint:all,-processing | -Werror | 0",
        "-Xlint:cast | -Werror | 0",
        "-Xlint:all | -g | 0"
      })
  void theLintOfUnclaimedAnnotationsIsTurnedOffWhereItWouldFailTheBuild(
      String lint, String other, String added) throws Exception {
    String script =
        initialised(
            "build.gradle",
            "plugins { id 'java' }\ncompileTestJava.options.compilerArgs = ['%s', '%s']"
                .formatted(lint, other));
    assertThat(script.contains("-Xlint:-processing")).isEqualTo(added.equals("1"));
    String arguments =
        "<configuration><compilerArgs><arg>%s</arg><arg>%s</arg></compilerArgs></configuration>"
            .formatted(lint, other);
    String pom =
        initialised("pom.xml", "<project><build>" + compiler(arguments) + "</build></project>");
    assertThat(count(pom, "//compilerArgs/arg[.='-Xlint:-processing']")).isEqualTo(added);
    assertThat(console.toString()).doesNotContain("Add -Xlint");
    assertThat(console.toString().lines().filter(line -> line.contains("Take 'processing' out")))
        .hasSize(lint.endsWith(",processing") ? 4 : 0);
  }

  @Test
  void aParentsLintIsNamed() throws IOException {
    String parent =
        moduleOf(
            "<build>"
                + compiler(
                    "<configuration><failOnWarning>true</failOnWarning><compilerArgs><arg>-Xlint:all</arg></compilerArgs></configuration>")
                + "</build>");
    initialised("pom.xml", "<project>" + parent + "</project>");
    assertThat(console.toString()).contains("Add -Xlint:-processing");
  }

  @Test
  void aGradleScriptThatLacksOnlyTheLauncherGetsIt() throws IOException {
    String script = initialised("build.gradle", "plugins { id 'java' }");
    assertThat(
            initialised("build.gradle", script + "test { useJUnitPlatform() }")
                .substring(script.length()))
        .contains("junit-platform-launcher")
        .doesNotContain("io.antigen", "runWithAntigen");
  }

  @Test
  void testsThatWereCompiledWithoutTheProcessorAreCleaned() throws IOException {
    Path stamp = project.resolve("target/test-classes").resolve(Stamp.RESOURCE);
    Files.createDirectories(stamp.getParent());
    initialised("pom.xml", "<project/>");
    assertThat(console.toString()).contains("mvn clean test").doesNotContain("mvn test");
    Files.createFile(stamp);
    assertThat(init()).isZero();
    assertThat(console.toString()).contains("mvn test");
  }
}
