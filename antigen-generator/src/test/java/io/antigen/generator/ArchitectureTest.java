package io.antigen.generator;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses GENERATOR =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.antigen.generator");

  @Test
  void packagesFormNoCycle() {
    slices().matching("io.antigen.generator.(*)..").should().beFreeOfCycles().check(GENERATOR);
  }

  @ParameterizedTest
  @CsvSource({
    "picocli.., cli",
    "javax.tools.., workbench",
    "com.sun.source.., workbench",
    "com.palantir.., author.builtin",
    "gg.jte.., verify",
    "org.apache.hc.., verify",
    "io.antigen.runtime.junit.., workbench.inside"
  })
  void eachLibraryIsUsedByOnePackage(String library, String owner) {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.antigen.generator." + owner + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(GENERATOR);
  }

  @Test
  void authorsKnowNothingOfGrading() {
    noClasses()
        .that()
        .resideInAPackage("io.antigen.generator.author..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..generator.workbench..",
            "..generator.loop..",
            "..runtime.verdict..",
            "..runtime.plan..",
            "..processor.check..",
            "..processor.emit..")
        .check(GENERATOR);
  }
}
