package io.antigen.builds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The licences of what the jars bundle go with them. */
class NoticesIT {
  private static final String BSD = "Redistributions in binary form must reproduce";
  private static final Pattern NOT_APACHE =
      Pattern.compile("(?m)^ +\\((?![^)]*Apache).* \\([\\w.-]+:([\\w.-]+):(\\S+) - ");

  /** The texts of the libraries whose own jars have none. */
  private static final Map<String, String> BORROWED =
      Map.of(
          "asm", "asm-license.txt",
          "asm-analysis", "asm-license.txt",
          "asm-tree", "asm-license.txt",
          "antlr4-runtime", "antlr4-license.txt");

  private static List<Path> jarsWith(String module) {
    return List.of(
        Artifacts.CHECKOUT.resolve(
            "%1$s/target/%1$s-%2$s.jar".formatted(module, System.getProperty("antigen.version"))),
        Path.of("target/antigen.jar"));
  }

  private static Path notices(FileSystem jar, String module) {
    return jar.getPath("META-INF/licenses/io.antigen", module);
  }

  @ParameterizedTest
  @ValueSource(strings = {"antigen-runtime", "antigen-processor", "antigen-generator"})
  void eachListedLibraryHasItsText(String module) throws IOException {
    for (Path file : jarsWith(module)) {
      try (FileSystem jar = FileSystems.newFileSystem(file)) {
        Path notices = notices(jar, module);
        List<MatchResult> libraries =
            NOT_APACHE
                .matcher(Files.readString(notices.resolve("THIRD-PARTY.txt")))
                .results()
                .toList();

        assertThat(notices.resolve("LICENSE")).content(UTF_8).contains("Apache License");
        assertThat(libraries)
            .isNotEmpty()
            .map(
                library ->
                    BORROWED.getOrDefault(
                        library.group(1), library.group(1) + "-" + library.group(2) + "-jar"))
            .allSatisfy(text -> assertThat(notices.resolve(text)).exists());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "antigen-runtime, asm-license.txt, INRIA, " + BSD,
    "antigen-runtime, antlr4-license.txt, The ANTLR Project, " + BSD,
    "antigen-runtime, unicode-license.txt, 1991-2022 Unicode, Permission is hereby granted",
    "antigen-processor, antlr4-license.txt, The ANTLR Project, " + BSD
  })
  void aBorrowedTextIsTheRightOne(String module, String name, String holder, String terms)
      throws IOException {
    for (Path file : jarsWith(module)) {
      try (FileSystem jar = FileSystems.newFileSystem(file)) {
        assertThat(notices(jar, module).resolve(name)).content(UTF_8).contains(holder, terms);
      }
    }
  }
}
