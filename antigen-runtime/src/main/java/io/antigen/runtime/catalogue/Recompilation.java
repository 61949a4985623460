package io.antigen.runtime.catalogue;

import io.antigen.runtime.disk.Disk;
import io.antigen.runtime.rule.Negation;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Runs the processor again. Build tools do not recompile when only a resource has changed. */
record Recompilation(Stamp stale, Path classOutput) {
  private static final String PACKAGE_FOLDER = Catalogue.PACKAGE.replace('.', '/');

  /** Replaces the generated files. The stamp goes last, so that a killed run is done over. */
  void run() throws IOException {
    Path classes = emptied("antigen-classes");
    Path sources = emptied("antigen-sources");
    try {
      compile(classes, sources);
      Stamp fresh = Stamp.read(classes);
      restamp(stale, "incomplete");
      replace(classes, classOutput, PACKAGE_FOLDER);
      replace(classes, classOutput, Negation.MAPPINGS);
      replace(sources, stale.sourceOutput(), PACKAGE_FOLDER);
      restamp(fresh, fresh.hash());
    } finally {
      Disk.deleteTree(classes);
      Disk.deleteTree(sources);
    }
  }

  /** A folder to work in. The caller holds a lock, so whatever is there is a killed run's. */
  private Path emptied(String name) throws IOException {
    Path folder = classOutput.resolveSibling(name);
    Disk.deleteTree(folder);
    return Files.createDirectory(folder);
  }

  private void restamp(Stamp inputs, String hash) throws IOException {
    Stamp stamp =
        new Stamp(
            inputs.folder(),
            inputs.otherInputs(),
            hash,
            stale.sourceOutput(),
            stale.processorPath());
    Disk.writeWhole(classOutput.resolve(Stamp.RESOURCE), stamp.write(classOutput));
  }

  private static void replace(Path fromRoot, Path toRoot, String folder) throws IOException {
    Path to = toRoot.resolve(folder);
    Disk.deleteTree(to);
    if (Files.exists(fromRoot.resolve(folder))) {
      Files.createDirectories(to.getParent());
      Files.move(fromRoot.resolve(folder), to);
    }
  }

  private void compile(Path classes, Path sources) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new SetUpException(
          "The rules have changed, and this Java has no compiler. Run a clean build.");
    }
    List<URL> processorPath = new ArrayList<>();
    for (Path entry : stale.processorPath()) {
      processorPath.add(entry.toUri().toURL());
    }
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    // The platform loader as parent keeps the tests' libraries away from the processor's.
    try (URLClassLoader loader =
        new URLClassLoader(
            processorPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      String classPath =
          Path.of(Catalogue.class.getProtectionDomain().getCodeSource().getLocation().toURI())
              + File.pathSeparator
              + System.getProperty("java.class.path");
      List<String> options =
          List.of(
              "-A" + Stamp.FOLDER_OPTION + "=" + stale.folder(),
              "-d",
              classes.toString(),
              "-s",
              sources.toString(),
              "-cp",
              classPath,
              "-source",
              "17",
              "-target",
              "17",
              "-Xlint:-options");
      JavaCompiler.CompilationTask task =
          javac.getTask(null, null, diagnostics, options, null, List.of(emptySource()));
      task.setProcessors(
          List.of((Processor) loader.loadClass(Stamp.PROCESSOR).getConstructor().newInstance()));
      boolean compiled = task.call();
      List<String> messages =
          diagnostics.getDiagnostics().stream()
              // The compiler's own warnings are about the classpath, and not about the rules.
              .filter(
                  each ->
                      each.getKind() == Diagnostic.Kind.ERROR
                          || "compiler.warn.proc.messager".equals(each.getCode()))
              .map(each -> each.getMessage(null))
              .toList();
      if (!compiled) {
        throw new SetUpException("The rules do not compile:\n" + String.join("\n", messages));
      }
      messages.forEach(warning -> System.out.println("Antigen: warning: " + warning));
    } catch (ReflectiveOperationException | URISyntaxException e) {
      throw new SetUpException(
          "The rules have changed, and the processor cannot be loaded ("
              + e
              + "). Run a clean build.");
    }
  }

  /** Without a source file, javac runs no processor. */
  private static JavaFileObject emptySource() {
    return new SimpleJavaFileObject(
        URI.create("string:///Empty.java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return "";
      }
    };
  }
}
