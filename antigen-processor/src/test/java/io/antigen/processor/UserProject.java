package io.antigen.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.catalogue.Stamp;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Negation;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** A Maven project in a temporary folder, compiled in memory or on disk. */
record UserProject(Path root) {
  static final String RULES = "simulation/invariants/orders.yml";
  static final String SPEC = "generation/api-specs.yaml";
  private static final JavaFileObject A_TEST =
      JavaFileObjects.forSourceString(
          "shop.OrdersTest", "package shop; class OrdersTest { class Inner {} }");

  Path folder() {
    return root.resolve("src/test/resources/antigen");
  }

  Path classes() {
    return root.resolve("target/test-classes");
  }

  Path sources() {
    return root.resolve("target/generated-test-sources");
  }

  UserProject with(String name, String text) throws IOException {
    Path file = folder().resolve(name).normalize();
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    return this;
  }

  /** Declares rules on GET /api/orders/{id}. The first one's text starts at line 5, column 11. */
  UserProject withRules(String... rules) throws IOException {
    return with(RULES, rulesOn("/api/orders/{id}", rules));
  }

  static String rulesOn(String path, String... rules) {
    return "invariants:\n  "
        + path
        + ":\n    GET:\n      invariants:\n"
        + Stream.of(rules).map(rule -> "        - " + rule + "\n").collect(Collectors.joining());
  }

  UserProject withSpec() throws IOException {
    try (var spec = UserProject.class.getResourceAsStream("/orders-api.yaml")) {
      return with(SPEC, new String(spec.readAllBytes(), UTF_8));
    }
  }

  Compilation inMemory() {
    return Compiler.javac()
        .withProcessors(new AntigenProcessor())
        .withOptions("-Xlint:all,-processing", "-A" + Stamp.FOLDER_OPTION + "=" + folder())
        .compile(A_TEST);
  }

  /** What the compiler says, with paths relative to the antigen folder. */
  List<String> diagnostics() {
    return describe(inMemory().diagnostics());
  }

  private List<String> describe(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    return diagnostics.stream()
        .map(
            found ->
                found.getKind()
                    + " "
                    + found.getMessage(Locale.ROOT).replace(folder() + File.separator, ""))
        .toList();
  }

  /** Compiles to disk with no option, as a build tool does, and gives what the compiler said. */
  List<String> compileTo(Path classes, String classPath) throws IOException {
    Files.createDirectories(classes);
    Files.createDirectories(sources());
    Files.writeString(root.resolve("pom.xml"), "<project/>");
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    List<String> options =
        List.of(
            "-Xlint:all,-path,-processing",
            "-encoding",
            "US-ASCII",
            "-d",
            classes.toString(),
            "-s",
            sources().toString(),
            "-cp",
            classPath);
    var task =
        ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, said, options, null, List.of(A_TEST));
    task.setProcessors(List.of(new AntigenProcessor()));
    task.call();
    return describe(said.getDiagnostics());
  }

  List<String> compile() throws IOException {
    return compileTo(
        classes(), classes() + File.pathSeparator + System.getProperty("java.class.path"));
  }

  /** The catalogue of a compile that must be silent. */
  Catalogue catalogue() throws Exception {
    assertThat(compile()).isEmpty();
    return load();
  }

  Catalogue load() throws Exception {
    ClassLoader loader =
        new URLClassLoader(new URL[] {classes().toUri().toURL()}, getClass().getClassLoader());
    return (Catalogue)
        loader
            .loadClass(Catalogue.PACKAGE + "." + Catalogue.CLASS_NAME)
            .getConstructor()
            .newInstance();
  }

  /** Each rule as its operation, name and formula. */
  List<String> rules() throws Exception {
    return catalogue().negations().stream()
        .map(Negation::rule)
        .map(rule -> rule.operation() + " " + rule.name() + ": " + rule.formula())
        .toList();
  }

  String mapping(Negation negation, Fault fault) throws IOException {
    return Files.readString(
        classes().resolve(Negation.mapping(negation.getClass().getSimpleName(), fault)));
  }
}
