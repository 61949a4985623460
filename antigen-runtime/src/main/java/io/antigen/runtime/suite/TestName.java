package io.antigen.runtime.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a test is called.
 *
 * @param className the binary name of the class that ran it
 * @param method empty for a class itself
 * @param invocation which run of a parameterized, repeated or dynamic test it is, such as {@code
 *     [2]}; empty for any other
 */
public record TestName(String className, String method, String invocation) {
  /** The top-level class that a class is, or is within. */
  public static String outermost(String binaryName) {
    int nested = binaryName.indexOf('$');
    return nested < 0 ? binaryName : binaryName.substring(0, nested);
  }

  /** The class's name without its package, as it is written in source. */
  public String simpleClassName() {
    return className.substring(className.lastIndexOf('.') + 1).replace('$', '.');
  }

  /** Each way to write the class, or a class that encloses it: with its package and without. */
  public List<String> classSpellings() {
    List<String> spellings = new ArrayList<>();
    for (String name = className;
        !name.isEmpty();
        name = name.substring(0, Math.max(0, name.lastIndexOf('$')))) {
      String simple = name.substring(name.lastIndexOf('.') + 1);
      spellings.addAll(List.of(name, name.replace('$', '.'), simple, simple.replace('$', '.')));
    }
    return spellings;
  }

  /** Whether the glob fits the method, the class, or both as {@code A.b} or {@code A#b}. */
  public boolean matches(Glob glob) {
    return glob.matches(method)
        || classSpellings().stream()
            .flatMap(type -> Stream.of(type, type + "." + method, type + "#" + method))
            .anyMatch(glob::matches);
  }

  /** The name without the class's package. */
  public String shortName() {
    return within(simpleClassName());
  }

  private String within(String type) {
    return (method.isEmpty() ? type : type + "." + method) + invocation;
  }

  @Override
  public String toString() {
    return within(className.replace('$', '.'));
  }
}
