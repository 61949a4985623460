package io.antigen.runtime.suite;

import java.util.List;

/** A choice of tests. */
@FunctionalInterface
public interface Scope {
  Scope EVERY_TEST = test -> true;

  boolean includes(TestName test);

  /**
   * The tests of a class and of the classes nested in it.
   *
   * @param className a glob, with or without the package
   * @param methods globs; none means every method
   */
  static Scope of(String className, String... methods) {
    Glob type = new Glob(className);
    List<Glob> names = Glob.all(methods);
    return test ->
        test.classSpellings().stream().anyMatch(type::matches)
            && (names.isEmpty() || names.stream().anyMatch(name -> name.matches(test.method())));
  }

  default Scope or(Scope other) {
    return test -> includes(test) || other.includes(test);
  }

  default Scope and(Scope other) {
    return test -> includes(test) && other.includes(test);
  }
}
