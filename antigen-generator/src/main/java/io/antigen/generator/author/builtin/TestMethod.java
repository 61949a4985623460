package io.antigen.generator.author.builtin;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;

/** One test of an operation, while it is written. */
final class TestMethod {
  private static final String JUPITER = "org.junit.jupiter.api";
  static final ClassName ASSUMPTIONS = ClassName.get(JUPITER, "Assumptions");

  private final MethodSpec.Builder method;

  /** The claim follows the operation's name: "refuses a missing name". */
  TestMethod(Names names, Recipe recipe, String claim) {
    method =
        MethodSpec.methodBuilder(names.take(recipe.method() + " " + claim))
            .addAnnotation(ClassName.get(JUPITER, "Test"))
            .addAnnotation(
                AnnotationSpec.builder(ClassName.get(JUPITER, "DisplayName"))
                    .addMember("value", "$S", recipe.endpoint() + " " + claim)
                    .build());
  }

  /** Declares the first of a path's arguments. */
  TestMethod declaring(Recipe recipe, int count) {
    recipe.path().stream()
        .limit(count)
        .forEach(it -> line("Object $L = $L", it.variable(), it.value()));
    return this;
  }

  TestMethod declaring(Recipe recipe) {
    return declaring(recipe, recipe.path().size());
  }

  TestMethod line(String format, Object... arguments) {
    method.addCode("$L;\n", CodeBlock.of(format, arguments));
    return this;
  }

  TestMethod waiting() {
    method.addException(InterruptedException.class);
    return this;
  }

  MethodSpec build() {
    return method.build();
  }
}
