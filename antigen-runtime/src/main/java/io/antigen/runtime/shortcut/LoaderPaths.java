package io.antigen.runtime.shortcut;

import static java.nio.charset.StandardCharsets.UTF_8;

import groovy.lang.GroovyClassLoader;
import groovy.lang.GroovySystem;
import groovy.lang.Script;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Has RestAssured 6 compile each GPath expression once. It makes a Groovy class loader for each
 * use, under the thread's context loader, and Groovy asks that loader for its compiler's plug-ins.
 * So a replay's thread gives RestAssured, and no other caller, this loader, which names {@link
 * PathTransformation}.
 */
final class LoaderPaths extends ClassLoader {
  private static final String CALLER = "io.restassured.internal.path.json.JSONAssertion";
  private static final String PLUG_INS =
      "META-INF/services/org.codehaus.groovy.transform.ASTTransformation";
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private final Map<String, Class<?>> scripts = new ConcurrentHashMap<>();

  private LoaderPaths(ClassLoader parent) {
    super(parent);
  }

  /** Makes threads that take the shortcut, or ordinary ones for a Groovy that is not known. */
  static Function<Runnable, Thread> threads() {
    if (!GroovySystem.getVersion().startsWith("5.0.")) {
      return Thread::new;
    }
    LoaderPaths paths = new LoaderPaths(LoaderPaths.class.getClassLoader());
    return work ->
        new Thread(work) {
          @Override
          public @Nullable ClassLoader getContextClassLoader() {
            ClassLoader own = super.getContextClassLoader();
            return paths.getParent().equals(own) && STACK.getCallerClass().getName().equals(CALLER)
                ? paths
                : own;
          }
        };
  }

  /** The script for a path, compiled as RestAssured would have it. */
  Class<? extends Script> script(String text, String name) {
    return scripts
        .computeIfAbsent(text, key -> new GroovyClassLoader(getParent()).parseClass(text, name))
        .asSubclass(Script.class);
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return name.equals(PLUG_INS)
        ? Collections.enumeration(List.of(new URL(null, "antigen:paths", new Listing())))
        : super.getResources(name);
  }

  /** The list of plug-ins. In a file, every Groovy compiler on the classpath would find it. */
  private static final class Listing extends URLStreamHandler {
    @Override
    protected URLConnection openConnection(URL url) {
      return new URLConnection(url) {
        @Override
        public void connect() {}

        @Override
        public InputStream getInputStream() {
          return new ByteArrayInputStream(PathTransformation.class.getName().getBytes(UTF_8));
        }
      };
    }
  }
}
