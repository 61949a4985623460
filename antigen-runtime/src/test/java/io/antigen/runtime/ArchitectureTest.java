package io.antigen.runtime;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.antigen.runtime");

  @Test
  void packagesFormNoCycle() {
    slices().matching("io.antigen.runtime.(*)..").should().beFreeOfCycles().check(RUNTIME);
  }

  @ParameterizedTest
  @CsvSource({
    "com.github.tomakehurst.., wire",
    "org.bouncycastle.., tls",
    "org.apache.hc.., wire",
    "org.junit.., junit",
    "gg.jte.., report",
    "javax.tools.., catalogue",
    "com.networknt.., api",
    "org.springframework.., clients",
    "groovy.., shortcut",
    "org.objectweb.., code"
  })
  void eachLibraryIsUsedByOnePackage(String library, String owner) {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.antigen.runtime." + owner + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(RUNTIME);
  }

  @Test
  void rulesAndVerdictsDoNoIo() {
    noClasses()
        .that()
        .resideInAnyPackage("..runtime.rule..", "..runtime.verdict..", "..runtime.plan..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.io..", "java.nio..", "java.net..")
        .check(RUNTIME);
  }

  @Test
  void theRuntimeParsesNoYaml() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.yaml..", "com.fasterxml.jackson.dataformat..")
        .check(RUNTIME);
  }
}
