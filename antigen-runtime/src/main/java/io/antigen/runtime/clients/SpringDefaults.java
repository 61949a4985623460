package io.antigen.runtime.clients;

import java.util.ArrayList;
import java.util.List;

/** Has Spring Boot give tests the JDK's client, where it would pick one that cannot be recorded. */
public final class SpringDefaults implements AutoCloseable {
  /** Set while Antigen captures. It switches {@link WebTestClientCapture} on. */
  static final String CAPTURING = "antigen.capturing";

  private final List<String> set = new ArrayList<>();

  /** Sets the system properties that the user has not set. */
  public SpringDefaults() {
    set(CAPTURING, "true");
    if (Libraries.blockingSpringEscapes()) {
      set("spring.http.client.factory", "jdk");
    }
  }

  private void set(String name, String value) {
    if (System.getProperties().putIfAbsent(name, value) == null) {
      set.add(name);
    }
  }

  @Override
  public void close() {
    set.forEach(System::clearProperty);
  }
}
