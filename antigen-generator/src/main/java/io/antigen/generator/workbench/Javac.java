package io.antigen.generator.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import io.antigen.generator.author.Source;
import io.antigen.runtime.catalogue.SetUpException;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler on one classpath, whose jars stay open from one task to the next. */
final class Javac implements AutoCloseable {
  private static final List<String> OPTIONS =
      List.of("-source", "17", "-target", "17", "-Xlint:-options");

  private final JavaCompiler compiler;
  private final StandardJavaFileManager files;

  /** One compilation, and what it has complained of so far. */
  record Task(JavacTask javac, DiagnosticCollector<JavaFileObject> diagnostics) {
    List<Diagnostic<? extends JavaFileObject>> errors() {
      return diagnostics.getDiagnostics().stream()
          .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
          .toList();
    }
  }

  /** A source that is in no file. */
  static final class Text extends SimpleJavaFileObject {
    final Source source;

    Text(Source source) {
      super(URI.create("string:///" + source.fileName()), Kind.SOURCE);
      this.source = source;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return source.text();
    }
  }

  Javac(List<Path> classpath) throws IOException {
    compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new SetUpException("This Java has no compiler. Run Antigen on a JDK.");
    }
    files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, classpath);
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
  }

  Task task(List<Source> sources, Path output, String option) throws IOException {
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    return new Task(
        (JavacTask)
            compiler.getTask(
                Writer.nullWriter(),
                files,
                diagnostics,
                Stream.concat(OPTIONS.stream(), Stream.of(option)).toList(),
                null,
                sources.stream().map(Text::new).toList()),
        diagnostics);
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
