package io.antigen.generator.author.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import io.antigen.generator.author.Source;
import io.antigen.generator.workbench.check.Inspector;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** A suite that has passed the compiler and the allow-list, and runs on JUnit alone. */
record CompiledSuite(Path folder) {
  private static final Path API =
      Path.of("src/main/resources/io/antigen/generator/workbench/Api.java.txt");

  static CompiledSuite of(List<Source> sources, String baseUrl, Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Source source : sources) {
      files.add(Files.writeString(folder.resolve(source.fileName()), source.text()));
    }
    String api =
        Files.readString(API)
            .replace("${package}", "generated")
            .replace("${baseUrl}", '"' + baseUrl + '"');
    files.add(Files.writeString(folder.resolve("Api.java"), api));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, null)) {
      List<String> options =
          List.of("-proc:none", "-encoding", "US-ASCII", "-d", folder.toString());
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  null,
                  manager,
                  diagnostics,
                  options,
                  null,
                  manager.getJavaFileObjectsFromPaths(files));
      List<CompilationUnitTree> units = new ArrayList<>();
      task.parse().forEach(units::add);
      task.analyze();
      assertThat(diagnostics.getDiagnostics()).isEmpty();
      Trees trees = Trees.instance(task);
      Set<Element> own = new HashSet<>();
      units.forEach(
          unit ->
              own.add(
                  trees.getElement(new TreePath(new TreePath(unit), unit.getTypeDecls().get(0)))));
      assertThat(units.subList(0, sources.size()))
          .flatMap(unit -> Inspector.inspect(trees, unit, own))
          .isEmpty();
      task.generate();
    }
    return new CompiledSuite(folder);
  }

  /** The outcome of each test, such as {@code FAILED why}, by its display name. */
  Map<String, String> run(Map<String, String> properties, String... methods) throws Exception {
    Map<String, String> outcomes = new TreeMap<>();
    TestExecutionListener listener =
        new TestExecutionListener() {
          @Override
          public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            if (test.isTest()) {
              outcomes.put(
                  test.getDisplayName(),
                  result.getStatus()
                      + result.getThrowable().map(why -> " " + why.getMessage()).orElse(""));
            }
          }
        };
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    properties.forEach(System::setProperty);
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, usual)) {
      Thread.currentThread().setContextClassLoader(loader);
      LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
      if (methods.length == 0) {
        request.selectors(DiscoverySelectors.selectPackage("generated"));
      }
      for (String method : methods) {
        request.selectors(DiscoverySelectors.selectMethod("generated." + method));
      }
      LauncherFactory.create(
              LauncherConfig.builder()
                  .enableLauncherSessionListenerAutoRegistration(false)
                  .enableTestExecutionListenerAutoRegistration(false)
                  .build())
          .execute(request.build(), listener);
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
      properties.keySet().forEach(System::clearProperty);
    }
    return outcomes;
  }
}
