package clients;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** An API that writes down who has asked it. */
@SpringBootApplication
@RestController
public class Things {
  @GetMapping("/things/{client}")
  Map<String, Object> read(@PathVariable String client) throws IOException {
    Files.writeString(
        Path.of("target/requests"),
        client + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
    return Map.of("count", 5, "name", "anvil");
  }
}
