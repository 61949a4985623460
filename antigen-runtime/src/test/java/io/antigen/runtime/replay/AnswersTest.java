package io.antigen.runtime.replay;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Traffic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswersTest {
  /** Which recorded request answers each replayed one; -1 for none. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      GET /a, GET /b, GET /a          | GET /b, GET /a, GET /a, GET /a            | 1 0 2 2
      GET /jobs/1, GET /jobs/2        | GET /jobs/1, GET /jobs/1, GET /jobs/2     | 0 0 1
      GET /jobs/1, GET /jobs/1        | GET /jobs/8, GET /jobs/8, GET /jobs/8     | 0 1 1
      GET /items/red                  | GET /items/all, GET /items/blue           | -1 0
      GET /users/active               | GET /users/banned, POST /users/active     | -1 -1
      GET /p?page=1                   | GET /p?page=1, GET /p?page=2              | 0 -1
      GET /p?t=1                      | GET /p?t=5, GET /p?t=6                    | 0 0
      """)
  void answersByUrlThenByOperationThenRepeats(String recorded, String replayed, String expected) {
    List<Exchange> pool = new ArrayList<>();
    for (String line : recorded.split(", ", -1)) {
      pool.add(
          new Exchange(pool.size(), List.of(), Traffic.request(line, ""), Optional.empty(), false));
    }
    Answers answers =
        new Answers(
            new Router(
                List.of(Operation.of("GET", "/items/{id}"), Operation.of("GET", "/items/all"))),
            value -> false);
    assertThat(
            Arrays.stream(replayed.split(", "))
                .map(
                    line ->
                        answers
                            .take(Traffic.request(line, ""), List.of(pool), List.of())
                            .map(Exchange::sequence)
                            .orElse(-1)
                            .toString()))
        .containsExactly(expected.split(" "));
  }
}
