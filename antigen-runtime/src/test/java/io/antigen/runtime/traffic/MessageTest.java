package io.antigen.runtime.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

class MessageTest {
  @Test
  void writesANewBodyInTheOldCompressionWithItsLength() throws IOException {
    Message message =
        Traffic.message("", "Content-Encoding: gzip", "Content-Length: 0").withText("{\"a\":1}");
    assertThat(new GZIPInputStream(new ByteArrayInputStream(message.body())).readAllBytes())
        .asString(UTF_8)
        .isEqualTo("{\"a\":1}");
    assertThat(message.header("content-length")).isEqualTo(String.valueOf(message.body().length));
    assertThat(message.json()).isPresent();
  }

  @Test
  void keepsTheCharset() {
    Message message =
        Traffic.message("", "Content-Type: application/json; charset=ISO-8859-1")
            .withText("[\"é\"]");
    assertThat(message.body()).containsExactly('[', '"', 0xE9, '"', ']');
    assertThat(message.text()).contains("[\"é\"]");
  }

  @Test
  void bytesThatAreNotTextAreNeverRewritten() {
    assertThat(new Message(List.of(), new byte[] {'[', '"', (byte) 0xE9, '"', ']'}).json())
        .isEmpty();
  }
}
