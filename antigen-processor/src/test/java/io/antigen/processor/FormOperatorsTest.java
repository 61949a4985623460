package io.antigen.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormOperatorsTest {
  @TempDir Path root;

  @Test
  void eachIsCompiledAsItWasMeant() throws Exception {
    UserProject project =
        new UserProject(root)
            .withRules(
                "{name: a, field: code, matches: '^\\d\"$', min_length: 1, max_length: '3'}",
                "{name: b, field: note, type: [string, null]}",
                "{name: c, field: 'lines[*].sku', unique: true, sorted: desc}",
                "{name: d, field: tags, sorted: true}",
                "{name: e, if: {field: $request.query.state, is_not_null: true}, then: {field: id, equals: $request.path.id}}",
                "{name: f, field: 'lines[*].n', less_than: '$request.body.lines[*].n'}",
                "{name: g, field: 'lines[*].sku', matches: '^TEST-\\d+$', quantifier: none}");
    assertThat(project.rules())
        .map(rule -> rule.substring(rule.indexOf(": ") + 2))
        .containsExactly(
            "code matches \"^\\\\d\\\"$\" and code min length 1 and code max length 3",
            "note type string or null",
            "lines[*].sku unique and lines[*].sku sorted descending",
            "tags[*] sorted",
            "if $request.query.state is not null then id equals $request.path.id",
            "lines[*].n less than $request.body.lines[*].n",
            "lines[*].sku matches \"^TEST-\\\\d+$\" (none)");
    assertThat(
            project.load().negations().get(6).rule().formula().then().get(0).field().candidates())
        .singleElement()
        .asString()
        .matches("\"TEST-\\d+\"");
  }

  @Test
  void eachMistakeIsReported() throws IOException {
    List<String> said =
        new UserProject(root)
            .withSpec()
            .withRules(
                "{name: a, field: id, matches: '('}",
                "{name: b, field: id, type: int}",
                "{name: c, field: id, min_length: -1}",
                "{name: d, field: id, max_length: 3}",
                "{name: e, field: id, unique: false}",
                "{name: f, field: id, equals: $request.path.di}",
                "{name: g, field: id, equals: $request.header.x}",
                "{name: h, field: $request.path.id, equals: 1}",
                "{name: i, field: id, equals: '$request.body.x[*]'}")
            .diagnostics();
    List<String> expected =
        List.of(
            "not a regular expression",
            "'int' is not a value of 'type'",
            "a whole number",
            "can never hold",
            "'false' is not a value of 'unique'",
            "Did you mean 'id'?",
            "not a part of a request",
            "No response can break",
            "Write an index instead");
    assertThat(said)
        .zipSatisfy(
            expected, (line, words) -> assertThat(line).startsWith("ERROR").contains(words));
  }
}
