package io.antigen.runtime.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ValidatorTest {
  private static final Operation GET = Operation.of("GET", "/a");
  private final Validator validator =
      new Validator(
          List.of(
              ResponseSchema.of(
                  GET.key(),
                  "2xx",
                  "{\"required\":[\"id\"],\"properties\":{\"v\":{\"pattern\":\"^(.*a){25}$\"},\"host\":{\"format\":\"hostname\"}}}")));

  private Validator.Result check(String body) {
    return validator.check(GET, 200, body);
  }

  @Test
  void aSearchThatIsGivenUpLeavesTheCheckOpenAndTheRestIsStillChecked() {
    assertThat(check("{\"v\":\"" + "a".repeat(60) + "!\"}"))
        .isEqualTo(new Validator.Result(Set.of(" id /required"), false));
    assertThat(check("{\"id\":1,\"v\":\"b\"}"))
        .isEqualTo(new Validator.Result(Set.of("/v null /properties/v/pattern"), true));
  }

  @Test
  void soDoesATextThatIsTooLongForItsFormatsPattern() {
    String host = "a.".repeat(200_000) + "!";
    assertThat(check("{\"id\":1,\"host\":\"" + host + "\"}").isWhole()).isFalse();
    assertThat(Formats.check("hostname", host)).isEmpty();
  }
}
