package io.antigen.processor;

import static io.antigen.processor.UserProject.RULES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleDiagnosticsTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {name: a, field: total, greater_then: 0} | 35: 'greater_then' is not an operator. Did you mean 'greater_than'?
      {nmae: a, field: total, equals: 0} | 12: 'nmae' is not a key here. Did you mean 'name'?
      {field: total, equals: 0} | 11: 'name' is missing. Add it, such as 'name: positive_total'.
      {name: a, equals: 0} | 11: 'field' is missing. Add it, such as 'field: total'.
      {name: a, if: {field: id, equals: 1}} | 11: 'then' is missing. Add it, such as 'then: {field: total, greater_than: 0}'.
      {name: a, field: total} | 28: Nothing is said about this field. Add an operator, such as 'is_not_null: true'.
      {name: a, field: a..b, equals: 0} | 28: 'a..b' is not a field. Write it like a.b, a[0].b, a[*].b or $[*].b.
      {name: a, field: total, less_than: lots} | 46: 'less_than' cannot order by "lots". Write a number, an ISO date or date-time, or a field such as $.total.
      {name: a, field: total, equals: null} | 43: 'equals' never holds with null. Use 'is_null' or 'is_not_null', or quote "null" if it is text.
      {name: a, field: total, in: []} | 35: 'in' lists nothing. Add an entry, or remove it.
      {name: a, field: total, in: 5} | 39: Found '5' here. Write a list, with '- ' before each entry.
      {name: a, field: total, is_null: yes} | 44: 'yes' is not a value of 'is_null'. Write true or false.
      {name: a, field: total, equals: 1, quantifier: some} | 58: 'some' is not a value of 'quantifier'. Write all or any or none.
      {name: a, field: total, equals: 1, equals: 2} | 46: 'equals' is already given on line 5. Merge the two, or remove one.
      {name: a, field: id, then: {field: id, equals: 1}} | 21: 'field' cannot stand beside 'then'. Move it into 'then', which takes a list.
      {name: a, field: id, greater_than: 5, less_than: 5} | 49: No value satisfies 'id less than 5' together with 'id greater than 5'. Change or remove one of them.
      {name: a, field: id, is_null: true, equals: 5} | 47: No value satisfies 'id equals 5' together with 'id is null'. Change or remove one of them.
      {name: a, field: paid, greater_than: 0} | 48: The spec makes 'paid' a boolean, so 'greater_than' can never compare it with 0. Change the field or the operand.
      {name: a, field: status, less_than: 3} | 47: The spec makes 'status' one of "OPEN", "PAID", "NO", so 'less_than' can never compare it with 3. Change the field or the operand.
      {name: a, field: id, less_than: $.paid_at} | 43: The spec makes 'id' an integer, so 'less_than' can never compare it with 'paid_at', which is a string (date-time). Change the field or the operand.
      {name: a, field: "id[*]", equals: 1} | 28: The spec makes 'id' an integer, which has no elements. Remove the brackets after it.
      {name: a, field: id.x, equals: 1} | 28: The spec makes 'id' an integer, which has no field 'x'. End the path before it.
      {name: a, field: lines.sku, equals: 1} | 28: The spec makes 'lines' an array, which has no field 'sku'. Write 'lines[*].sku'.
      {name: a, field: id, is_not_empty: true} | 32: The spec makes 'id' an integer, which cannot be empty. Use 'is_not_null'.
      {name: a, field: id, equals: *one} | 40: '*one' names no anchor before it. If it is a glob, put it in quotes.
      """)
  void whatCanNeverWorkIsAnErrorAtItsPlace(String rule, String expected) throws IOException {
    assertThat(new UserProject(root).withSpec().withRules(rule).diagnostics())
        .contains("ERROR " + RULES + ":5:" + expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {name: a, field: totl, equals: 0} | 28: The spec has no field 'totl' in the response. Did you mean 'total'?
      {name: a, field: status, equals: PAYD} | 44: The spec does not list "PAYD" for 'status'. Did you mean 'PAID'?
      {name: a, field: id, equals: 1, include_only: [{class: shop.Gone}]} | 66: There is no class 'shop.Gone' among the tests. Check its package and spelling.
      """)
  void whatIsMerelyUnknownIsAWarning(String rule, String expected) throws IOException {
    assertThat(new UserProject(root).withSpec().withRules(rule).diagnostics())
        .containsExactly("WARNING " + RULES + ":5:" + expected);
  }

  @Test
  void rulesThatCanWorkPassInSilence() throws IOException {
    UserProject project =
        new UserProject(root)
            .withSpec()
            .withRules(
                "{name: numeric_string, field: total, greater_than: 0, less_than: 0.001}",
                "{name: within_a_day, field: paid_at, greater_than: 2026-01-01, less_than: 2026-01-02}",
                "{name: forbids_more, field: status, not_in: ['', 0]}",
                "{name: free_form, field: notes.anything, equals: 1}",
                "{name: selects, if: {field: id, is_not_empty: true}, then: {field: id, equals: '7'}}",
                "{name: nested, field: id, equals: 1, include_only: [{class: shop.OrdersTest$Inner}, {class: Any}]}");

    assertThat(project.diagnostics()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      /api/order/{id} | WARNING | The spec has no GET /api/order/{id}. Did you mean 'GET /api/orders/{orderId}'?
      /orders?page=1 | ERROR | '/orders?page=1' is not a path. Write it like /orders/{id}, with no host or query.
      """)
  void aPathIsChecked(String path, String kind, String text) throws IOException {
    UserProject project =
        new UserProject(root)
            .withSpec()
            .with(RULES, UserProject.rulesOn(path, "{name: a, field: id, equals: 1}"));

    assertThat(project.diagnostics()).containsExactly(kind + " " + RULES + ":2:3: " + text);
  }

  @Test
  void aNameIsTakenUnderEverySpellingOfItsOperation() throws IOException {
    String rule = "{name: a, field: id, equals: 1}";
    UserProject project =
        new UserProject(root)
            .withSpec()
            .withRules(rule)
            .with("simulation/invariants/z.yaml", UserProject.rulesOn("/orders/{x}/", rule));

    assertThat(project.diagnostics())
        .containsExactly(
            "ERROR simulation/invariants/z.yaml:5:11: GET /api/orders/{x} already has a rule named 'a', at "
                + RULES
                + ":5:11. Rename one of them.");
  }

  @Test
  void oneCompileReportsEveryMistakeOnceInReadingOrder() throws IOException {
    UserProject project =
        new UserProject(root)
            .withSpec()
            .withRules(
                "{name: a, field: paid, greater_than: 0, equal: 1}",
                "{name: b, field: id, less_then: 1}")
            .with("simulation/config.yml", "setings: {}")
            .with("simulation/invariants/other.yml", "invariants: {/a: {GTE: {}}}");

    assertThat(project.diagnostics())
        .map(line -> line.replaceFirst("ERROR simulation/(\\S+): .*", "$1"))
        .containsExactly(
            "config.yml:1:1",
            "invariants/orders.yml:5:48",
            "invariants/orders.yml:5:51",
            "invariants/orders.yml:6:32",
            "invariants/other.yml:1:19");
  }
}
