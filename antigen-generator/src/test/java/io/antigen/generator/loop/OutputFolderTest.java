package io.antigen.generator.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.antigen.generator.author.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
  @TempDir Path folder;

  private List<String> save(Source... sources) throws IOException {
    return new OutputFolder(folder).save(List.of(sources));
  }

  private String read(String className) throws IOException {
    return Files.readString(folder.resolve(className + ".java"));
  }

  @Test
  void itsOwnFilesAreReplacedOrRemovedWhateverTheirLineEndings() throws IOException {
    save(new Source("ATest", "class ATest {}"), new Source("BTest", "class BTest {}"));
    Files.writeString(folder.resolve("ATest.java"), read("ATest").replace("\n", "\r\n"));
    assertThat(save(new Source("ATest", "class ATest { int n; }")))
        .containsExactly("BTest.java, from an earlier run, was removed.");
    assertThat(folder.toFile().list()).containsExactly("ATest.java");
    assertThat(read("ATest")).startsWith("class ATest { int n; }");
  }

  @Test
  void anEditedFileAndAForeignOneStayAndTheNewOnesGoBesideThem() throws IOException {
    save(new Source("ATest", "class ATest {}"));
    String edited = read("ATest").replace("{}", "{ int mine; }");
    Files.writeString(folder.resolve("ATest.java"), edited);
    Files.writeString(folder.resolve("Data.java"), "class Data {}");

    List<String> notes =
        save(
            new Source("ATest", "class ATest { Data d; String s = \"Data\"; }"),
            new Source("Data", "record Data() {}"));

    assertThat(read("ATest")).isEqualTo(edited);
    assertThat(read("Data")).isEqualTo("class Data {}");
    assertThat(read("A2Test")).startsWith("class A2Test { Data2 d; String s = \"Data\"; }");
    assertThat(read("Data2")).startsWith("record Data2() {}");
    assertThat(notes).hasSize(2);
  }

  @Test
  void whatAnEditedFileNeedsIsNotRemoved() throws IOException {
    save(
        new Source("ATest", "class ATest { B b; }"),
        new Source("B", "class B { C c; }"),
        new Source("C", "class C {}"));
    Files.writeString(folder.resolve("ATest.java"), read("ATest") + "// mine\n");
    save(new Source("DTest", "class DTest {}"));
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("ATest.java", "B.java", "C.java", "DTest.java");
  }

  @Test
  void whatAnEditedFileNeedsIsNotChanged() throws IOException {
    Source test = new Source("ATest", "class ATest { B b; D d; }");
    Source b = new Source("B", "class B { C c; }");
    Source d = new Source("D", "class D {}");
    save(test, b, new Source("C", "class C { int old; }"), d);
    Files.writeString(folder.resolve("ATest.java"), read("ATest") + "// mine\n");

    save(test, b, new Source("C", "class C {}"), d);

    assertThat(read("B")).startsWith(b.text());
    assertThat(read("C")).contains("int old");
    assertThat(read("A2Test")).startsWith("class A2Test { B2 b; D d; }");
    assertThat(read("B2")).startsWith("class B2 { C2 c; }");
  }

  @Test
  void theFolderNamesThePackage() {
    assertThat(new OutputFolder(folder.resolve("src/test/java/com/acme")).packageName())
        .isEqualTo("com.acme");
    assertThatThrownBy(
            () -> new OutputFolder(folder.resolve("src/test/java/my-tests")).packageName())
        .hasMessageContaining("output_dir");
  }
}
