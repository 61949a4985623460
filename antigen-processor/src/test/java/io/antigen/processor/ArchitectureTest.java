package io.antigen.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses PROCESSOR =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.antigen.processor");

  @ParameterizedTest
  @CsvSource({
    "source, com.fasterxml..",
    "source, org.yaml..",
    "source.., org.antlr..",
    "source, io.swagger..",
    "data, com.github.curiousoddman..",
    "emit, com.palantir.javapoet.."
  })
  void onePackageAloneImportsEachLibrary(String owner, String library) {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.antigen.processor." + owner)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(PROCESSOR);
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("io.antigen.(**)").should().beFreeOfCycles().check(PROCESSOR);
  }
}
