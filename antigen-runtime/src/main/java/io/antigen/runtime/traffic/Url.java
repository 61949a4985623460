package io.antigen.runtime.traffic;

import io.antigen.runtime.api.PathTemplate;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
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

  private static final Pattern AUTHORITY = Pattern.compile("(?:.*@)?(.*?)(?::(\\d{1,5}))?");

  /** The URL with this authority, which may lack a port, and this path and query. */
  public static Url of(String scheme, String authority, String target) {
    Matcher parts = AUTHORITY.matcher(authority);
    boolean hasPort = parts.matches() && parts.group(2) != null;
    return new Url(
            scheme,
            parts.group(1),
            hasPort ? Integer.parseInt(parts.group(2)) : usualPort(scheme),
            "",
            "")
        .withTarget(target);
  }

  /** The host and port that a URI connects to. */
  public static Url originOf(URI uri) {
    return of(
        String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT),
        String.valueOf(uri.getAuthority()),
        "");
  }

  private static int usualPort(String scheme) {
    return scheme.equals("https") ? 443 : 80;
  }

  public Url withScheme(String other) {
    return new Url(other, host, port, path, query);
  }

  /** This server, with another path and query. */
  public Url withTarget(String target) {
    int mark = target.contains("?") ? target.indexOf('?') : target.length();
    return new Url(scheme, host, port, target.substring(0, mark), target.substring(mark));
  }

  /** Judged by name alone: a name that merely resolves to this machine today does not count. */
  public boolean isLoopback() {
    return host.equals("localhost") || host.equals("127.0.0.1") || LOOPBACK.matcher(host).matches();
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
    return scheme + "://" + host + (port == usualPort(scheme) ? "" : ":" + port);
  }

  @Override
  public String toString() {
    return origin() + path + query;
  }
}
