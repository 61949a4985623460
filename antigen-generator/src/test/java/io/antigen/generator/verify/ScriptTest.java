package io.antigen.generator.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.json.FieldPath;
import org.junit.jupiter.api.Test;

class ScriptTest {
  @Test
  void jqIsGivenOnlyIdentifiersAsBareKeys() {
    assertThat(Script.filter(FieldPath.ROOT.key("a-b").index(0).key("id")))
        .isEqualTo(".\"a-b\"[0].id");
    assertThat(Script.filter(FieldPath.ROOT.index(0).key("a-b"))).isEqualTo(".[0].\"a-b\"");
    assertThat(Script.filter(FieldPath.ROOT)).isEqualTo(".");
  }
}
