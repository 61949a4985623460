package habits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import org.junit.jupiter.api.Test;

/** A request that passes the proxy by. A replay must not let it reach the API. */
class UnrecordedTest {
  @Test
  void alsoUsesItsOwnSocket() throws IOException {
    Api.check(Api.thing("socket"));
    try (Socket socket = new Socket("localhost", URI.create(Api.URL).getPort())) {
      socket.getOutputStream().write("DELETE /things/raw HTTP/1.0\r\n\r\n".getBytes(UTF_8));
      assertThat(socket.getInputStream().readAllBytes()).asString(UTF_8).contains("200");
    }
  }
}
