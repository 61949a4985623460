package habits;

import static org.hamcrest.Matchers.equalTo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Tests that seed the server's store behind the API's back. One of them is replayed live. */
class DatabaseTest {
  private static void seedAndRead(String row) throws IOException {
    String name = UUID.randomUUID().toString();
    Files.writeString(Path.of("target/row-" + row), name);
    Api.api().get("/rows/" + row).then().body("name", equalTo(name));
  }

  @Test
  void sealed() throws IOException {
    seedAndRead("sealed");
  }

  @Test
  void live() throws IOException {
    seedAndRead("live");
  }

  @Test
  void excluded() {
    Api.check(Api.thing("excluded"));
  }
}
