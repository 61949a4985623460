package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Fetches the files of a spec that are under the URLs of {@code allow_remote_refs}, and no other.
 */
final class Remotes {
  private static final int PATIENCE_MILLIS = 15_000;

  private final List<URI> allowed;
  private final Diagnostics diagnostics;
  private final Map<URI, Optional<Node>> fetched = new HashMap<>();

  /** A position needs a path, so each file is given one that is on no disk. */
  private final Map<Path, URI> urls = new HashMap<>();

  Remotes(List<URI> allowed, Diagnostics diagnostics) {
    this.allowed = allowed;
    this.diagnostics = diagnostics;
  }

  /** The URL, if it is one of HTTP or HTTPS. */
  static Optional<URI> parse(String text) {
    return resolve(URI.create(""), text);
  }

  private static Optional<URI> resolve(URI base, String text) {
    try {
      return Optional.of(text.isEmpty() ? base : base.resolve(new URI(text)).normalize())
          .filter(
              url -> url.getHost() != null && String.valueOf(url.getScheme()).matches("https?"));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  /** Whether a reference leads off this machine. One in a fetched file always does. */
  boolean covers(Node ref) {
    return SpecFinder.isRemote(ref.text()) || urls.containsKey(ref.at().file());
  }

  /**
   * The document that the part of a reference before its {@code #} names. A failure is reported.
   */
  Optional<Node> document(Node ref, String location) {
    Optional<URI> url =
        resolve(urls.getOrDefault(ref.at().file(), URI.create("")), location)
            .filter(this::isAllowed);
    if (url.isEmpty()) {
      diagnostics.report(ref.at(), Message.REMOTE, ref.text());
    }
    return url.flatMap(each -> fetched.computeIfAbsent(each, unused -> fetch(each, ref)));
  }

  private boolean isAllowed(URI url) {
    return !url.getPath().contains("..")
        && allowed.stream()
            .anyMatch(
                base ->
                    base.getScheme().equals(url.getScheme())
                        && base.getRawAuthority().equalsIgnoreCase(url.getRawAuthority())
                        && (url.getPath() + "/")
                            .startsWith(base.getPath().replaceFirst("/*$", "/")));
  }

  private Optional<Node> fetch(URI url, Node ref) {
    Path name =
        Path.of((url.getHost() + "/" + urls.size() + url.getPath()).replaceAll("[^\\w./-]", "_"));
    try {
      HttpURLConnection connection = (HttpURLConnection) url.toURL().openConnection();
      // A redirect could lead to a place that was not allowed.
      connection.setInstanceFollowRedirects(false);
      connection.setConnectTimeout(PATIENCE_MILLIS);
      connection.setReadTimeout(PATIENCE_MILLIS);
      if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
        diagnostics.report(
            ref.at(), Message.NOT_FETCHED, ref.text(), "status " + connection.getResponseCode());
        return Optional.empty();
      }
      urls.put(name, url);
      return NodeReader.read(
              name, Inputs.text(name, connection.getInputStream(), diagnostics), diagnostics)
          .stream()
          .findFirst();
    } catch (IOException e) {
      diagnostics.report(ref.at(), Message.NOT_FETCHED, ref.text(), e);
      return Optional.empty();
    }
  }
}
