package io.antigen.runtime.replay;

import static io.antigen.runtime.traffic.Traffic.ok;
import static io.antigen.runtime.traffic.Traffic.request;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Formulas;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Response;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CarryTest {
  private final Carry carry = new Carry();
  private final Differences differences =
      new Differences(carry, new Router(List.of(Operation.of("GET", "/items/{itemId}"))));

  private Message answer(Request recorded, Response response, Request replayed) {
    differences.learn(new Exchange(0, List.of(), recorded, Optional.of(response), false), replayed);
    return carry.into(response).message();
  }

  private String echo(String was, String response, String now) {
    return answer(request("POST /items", was), ok(response), request("POST /items", now))
        .text()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"n":2}                   | {"n":2,"fee":2}                      | {"n":7}                   | {"n":7,"fee":2}
      {"unitPrice":2}           | {"unit_price":"2.00"}                | {"unitPrice":7}           | {"unit_price":"7.00"}
      {"a":"first-value"}       | {"b":"see first-value."}             | {"a":"other"}             | {"b":"see other."}
      {"mail":"Ann@Acme.example"} | {"mail":"ann@acme.example"}        | {"mail":"Bo@Acme.example"} | {"mail":"bo@acme.example"}
      {"l":[{"n":1},{"n":1}]}   | {"o":{"l":[{"n":1},{"n":1}]}}        | {"l":[{"n":3},{"n":1}]}   | {"o":{"l":[{"n":3},{"n":1}]}}
      {"tags":["a"]}            | {"tags":["a"],"id":1}                | {"tags":["b","c"]}        | {"tags":["b","c"],"id":1}
      {"t":12345678}            | {"x":12345678,"y":912345678}         | {"t":23456789}            | {"x":23456789,"y":912345678}
      {"on":true}               | {"on":true,"ok":true}                | {"on":false}              | {"on":false,"ok":true}
      """)
  void carriesNewValuesIntoTheirEchoes(String was, String response, String now, String expected) {
    assertThat(echo(was, response, now)).isEqualTo(expected);
  }

  @Test
  void carriesFromPathsQueriesHeadersAndForms() {
    String form = "Content-Type: application/x-www-form-urlencoded";
    Message answer =
        answer(
            request("PUT /items/4?q=a", "name=x+y", "X-Trace: t1", form),
            ok(
                "{\"id\":4,\"stock\":4,\"q\":\"a\",\"name\":\"x y\"}",
                "X-Trace: t1",
                "Location: /items/4"),
            request("PUT /items/9?q=b%21", "name=z", "X-Trace: t2", form));
    assertThat(answer.text()).contains("{\"id\":9,\"stock\":4,\"q\":\"b!\",\"name\":\"z\"}");
    assertThat(answer.headers())
        .containsExactly(new Header("X-Trace", "t2"), new Header("Location", "/items/9"));
  }

  @Test
  void carriesIntoLaterResponses() {
    echo("{\"n\":2}", "{}", "{\"n\":7}");
    assertThat(
            answer(request("GET /items", ""), ok("[{\"n\":2}]"), request("GET /items", "")).text())
        .contains("[{\"n\":7}]");
  }

  @Test
  void followsARandomPickFromAList() {
    answer(
        request("GET /items", ""),
        ok("[{\"id\":1,\"name\":\"mug\"},{\"id\":2,\"name\":\"pot\"}]"),
        request("GET /items", ""));
    assertThat(
            answer(
                    request("GET /items/1", ""),
                    ok("{\"id\":1,\"name\":\"mug\"}"),
                    request("GET /items/2", ""))
                .text())
        .contains("{\"id\":2,\"name\":\"pot\"}");
  }

  @Test
  void neverCarriesAFaultedValue() {
    Formula positive = Formula.that(Formulas.clause("n", Operator.GREATER_THAN, "0"));
    differences.faultServed(
        positive
            .faults(Set.of(Quantifier.ALL))
            .get(0)
            .applyTo(Json.parse("{\"n\":5}"), Quantifier.ALL)
            .orElseThrow());
    assertThat(echo("{\"n\":5,\"m\":3}", "{\"n\":5,\"m\":3}", "{\"n\":0,\"m\":0}"))
        .isEqualTo("{\"n\":5,\"m\":0}");
  }
}
