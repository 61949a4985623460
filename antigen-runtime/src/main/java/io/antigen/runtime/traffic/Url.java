package io.antigen.runtime.traffic;

import io.antigen.runtime.api.PathTemplate;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Where a request went, with its path and query as they were sent.
 *
 * @param query with its {@code ?}, or empty
 */
public record Url(String scheme, String host, int port, String path, String query) {
  private static final Pattern LOOPBACK =
      Pattern.compile(
          "(.+\\.)?localhost|127(\\.\\d+){3}|0\\.0\\.0\\.0|\\[?(::1|(0:){7}1)]?",
          Pattern.CASE_INSENSITIVE);

  /** The host and port that a URI connects to. */
  public static Url originOf(URI uri) {
    int usual = "https".equalsIgnoreCase(uri.getScheme()) ? 443 : 80;
    return new Url(
        String.valueOf(uri.getScheme()),
        String.valueOf(uri.getHost()),
        uri.getPort() < 0 ? usual : uri.getPort(),
        "",
        "");
  }

  /** Judged by name alone: a name that merely resolves to this machine today does not count. */
  public boolean isLoopback() {
    return LOOPBACK.matcher(host).matches();
  }

  /** The host and port, with all the names of loopback as one. */
  public String address() {
    return (isLoopback() ? "localhost" : host.toLowerCase(Locale.ROOT)) + ":" + port;
  }

  /** The server, as far as it stays the same between runs: a loopback port does not. */
  public String server() {
    return isLoopback() ? "localhost" : address();
  }

  public List<String> segments() {
    return PathTemplate.segments(path);
  }

  /** The URL up to its path. */
  public String origin() {
    return scheme + "://" + host + (port == (scheme.equals("https") ? 443 : 80) ? "" : ":" + port);
  }

  @Override
  public String toString() {
    return origin() + path + query;
  }
}
