package io.antigen.generator.workbench;

import io.antigen.runtime.catalogue.SetUpException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The class loaders of a run. The libraries stay loaded, and so stay warm. The grader and each copy
 * of a suite are their children, so a suite has no way up to the grader or its rules.
 */
final class Loaders implements AutoCloseable {
  private final Libraries libraries;
  private final Grader grader;

  Loaders(List<Path> jars, Path rules) {
    libraries = new Libraries(urls(jars));
    grader =
        new Grader(
            urls(List.of(rules, locationOf(Examiner.class), locationOf(SetUpException.class))),
            libraries);
  }

  /** The jar or folder that a class comes from. */
  static Path locationOf(Class<?> type) {
    return pathOf(type.getProtectionDomain().getCodeSource().getLocation());
  }

  static Path pathOf(URL url) {
    try {
      return Path.of(url.toURI());
    } catch (URISyntaxException e) {
      throw new SetUpException("The classpath entry " + url + " names no file.");
    }
  }

  private static URL[] urls(List<Path> paths) {
    return paths.stream().distinct().map(Loaders::url).toArray(URL[]::new);
  }

  private static URL url(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  ClassLoader grader() {
    return grader;
  }

  /** A loader to throw away. It opens no jar, so it needs no closing. */
  ClassLoader suite(Path classes) {
    return new URLClassLoader("suite", urls(List.of(classes)), libraries);
  }

  @Override
  public void close() throws IOException {
    try (libraries) {
      grader.close();
    }
  }

  /** The project's jars, less whatever of Antigen's is among them. */
  private static final class Libraries extends URLClassLoader {
    Libraries(URL[] jars) {
      super("libraries", jars, ClassLoader.getPlatformClassLoader());
    }

    private static boolean isHidden(String resource) {
      return resource.matches("(?s)(.*/)?antigen(/.*)?");
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.startsWith("io.antigen.")) {
        throw new ClassNotFoundException(name);
      }
      return super.findClass(name);
    }

    @Override
    public @Nullable URL findResource(String name) {
      return isHidden(name) ? null : super.findResource(name);
    }

    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
      return isHidden(name) ? Collections.emptyEnumeration() : super.findResources(name);
    }
  }

  /** The rules, and a copy of the runtime that is linked to the project's JUnit. */
  private static final class Grader extends URLClassLoader {
    Grader(URL[] urls, ClassLoader libraries) {
      super("grader", urls, libraries);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      boolean isShared =
          name.startsWith(Examiner.class.getName()) || name.equals(SetUpException.class.getName());
      return isShared ? Examiner.class.getClassLoader().loadClass(name) : super.findClass(name);
    }
  }
}
