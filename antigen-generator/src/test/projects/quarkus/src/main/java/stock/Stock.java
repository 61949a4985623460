package stock;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;

/** An application that writes down each time that it starts. */
@Singleton
@Path("/stock")
public class Stock {
  volatile int count = 5;

  void started(@Observes StartupEvent event) throws IOException {
    Files.writeString(
        Paths.get("target/starts"),
        "started\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  @GET
  @Produces("application/json")
  public String read() {
    return "{\"name\": \"anvil\", \"count\": " + count + "}";
  }
}
