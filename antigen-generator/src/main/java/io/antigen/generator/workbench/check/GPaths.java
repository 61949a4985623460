package io.antigen.generator.workbench.check;

import com.sun.source.tree.ExpressionTree;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;

/** RestAssured runs a path as Groovy, so a path may only name a place in a body. */
final class GPaths {
  private static final String NAME =
      "(?:[\\p{L}\\p{N}_][\\p{L}\\p{N}_-]*+|'[\\p{L}\\p{N}_ @:/+#.-]++')";
  private static final String INDEX = "\\[-?\\d{1,9}]";
  private static final Pattern PLAIN =
      Pattern.compile(
          "\\$?|(?:\\$\\.)?size\\(\\)|(?:"
              + NAME
              + "|"
              + INDEX
              + ")(?:\\."
              + NAME
              + "|"
              + INDEX
              + ")*+(?:\\.size\\(\\))?");

  /** Groovy gives every value these properties, and each leads to its class loader. */
  private static final Pattern REFLECTIVE =
      Pattern.compile("\\b(?i:class|metaClass|metaPropertyValues|properties)\\b");

  private GPaths() {}

  static boolean isPlain(String path) {
    return PLAIN.matcher(path).matches() && !REFLECTIVE.matcher(path).find();
  }

  /** Whether a method's first parameter is a path. */
  static boolean takesPath(ExecutableElement method) {
    String call = method.getEnclosingElement() + "." + method.getSimpleName();
    return call.matches(
            "io\\.restassured\\.(response\\.\\w+\\.(body|path)|path\\.json\\.JsonPath\\.get\\w*)")
        && !method.getParameters().isEmpty()
        && method.getParameters().get(0).asType().toString().equals("java.lang.String");
  }

  /** The arguments that end up in a path. {@code body} takes more paths, each with its matcher. */
  static List<? extends ExpressionTree> among(
      ExecutableElement method,
      List<? extends ExpressionTree> arguments,
      Predicate<ExpressionTree> isMatcher) {
    if (method.getSimpleName().contentEquals("body")) {
      // Anything but strict pairs has values that are formatted into a path.
      boolean inPairs =
          IntStream.range(0, arguments.size())
              .filter(i -> i % 2 == 1)
              .mapToObj(arguments::get)
              .allMatch(isMatcher);
      return inPairs
          ? IntStream.range(0, arguments.size())
              .filter(i -> i % 2 == 0)
              .mapToObj(arguments::get)
              .toList()
          : arguments;
    }
    return method.isVarArgs() ? arguments : arguments.subList(0, 1);
  }
}
