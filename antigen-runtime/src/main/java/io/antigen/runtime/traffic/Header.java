package io.antigen.runtime.traffic;

import java.util.Locale;
import java.util.Set;

/** One header line, as it was sent. */
public record Header(String name, String value) {
  private static final Set<String> HOP_BY_HOP =
      Set.of("connection", "keep-alive", "proxy-connection", "upgrade", "http2-settings", "expect");

  public boolean is(String other) {
    return name.equalsIgnoreCase(other);
  }

  /** Whether it concerns one connection, and so is not passed on. */
  public boolean isHopByHop() {
    return HOP_BY_HOP.contains(name.toLowerCase(Locale.ROOT));
  }
}
