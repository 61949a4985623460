package io.antigen.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import io.antigen.runtime.junit.ReplaySuite;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The JUnit class that grades from saved recordings. */
public final class ReplaySuiteClass {
  /** It can be compiled only where this class is on the classpath. */
  public static final String TEST_FACTORY = "org.junit.jupiter.api.TestFactory";

  private ReplaySuiteClass() {}

  /** JUnit and the runtime's class are named as text, since the processor's path has no JUnit. */
  static TypeSpec build() {
    return TypeSpec.classBuilder(ReplaySuite.CLASS_NAME)
        .addJavadoc("Grades the tests from their saved recordings, when it is run on its own.\n")
        .addModifiers(Modifier.FINAL)
        .addMethod(
            MethodSpec.methodBuilder("invariants")
                .addAnnotation(ClassName.bestGuess(TEST_FACTORY))
                .returns(
                    ParameterizedTypeName.get(
                        ClassName.get(Stream.class),
                        ClassName.get("org.junit.jupiter.api", "DynamicTest")))
                .addStatement(
                    "return $T.grade()", ClassName.get("io.antigen.runtime.junit", "ReplaySuite"))
                .build())
        .build();
  }
}
