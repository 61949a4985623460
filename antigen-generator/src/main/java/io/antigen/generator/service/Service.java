package io.antigen.generator.service;

import io.antigen.runtime.catalogue.SetUpException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A live API.
 *
 * @param baseUrl what the spec's paths are appended to; it has no trailing slash
 * @param headers sent with each request; their values are credentials
 * @param values what {@code Api.value} gives a generated suite where the user has set nothing
 */
public record Service(URI baseUrl, Map<String, String> headers, Map<String, String> values) {
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");
  private static final Pattern HEADER =
      Pattern.compile("([\\w!#$%&'*+.^`|~-]+):[ \\t]*([\\x20-\\x7e]*)");

  private static final Pattern ORDINARY =
      Pattern.compile("(?i)Accept(-\\w+)?|Content-Type|User-Agent");

  /** Shorter values, such as a version number, turn up in text by chance. */
  private static final int SHORTEST_SECRET = 4;

  private static final int LAST_PORT = 65_535;

  /**
   * Chooses where to send requests. A base URL with no path at all takes the path of the spec's
   * first server. With no base URL, only a server on this machine is taken.
   */
  public static Service of(@Nullable String baseUrl, List<String> servers, List<String> headers) {
    List<URI> known = servers.stream().flatMap(server -> parse(server).stream()).toList();
    URI chosen = baseUrl == null ? loopback(known) : given(baseUrl, known);
    return new Service(
        URI.create(chosen.toString().replaceAll("/+$", "")), headers(headers), Map.of());
  }

  public Service withValues(Map<String, String> given) {
    return new Service(baseUrl, headers, given);
  }

  /** The values of the headers, but for those that every client sends. */
  public List<String> credentials() {
    return headers.entrySet().stream()
        .filter(header -> !ORDINARY.matcher(header.getKey()).matches())
        .map(Map.Entry::getValue)
        .toList();
  }

  /** Whether a host is this machine, judged by its name alone. */
  public static boolean isLoopback(URI url) {
    return url.getHost() != null && LOOPBACK.matcher(url.getHost()).matches();
  }

  /** A text without the headers' values, or the tokens that follow a scheme such as Bearer. */
  public String redact(String text) {
    List<String> secrets =
        credentials().stream()
            .flatMap(value -> Stream.of(value, value.substring(value.indexOf(' ') + 1)))
            .filter(secret -> secret.length() >= SHORTEST_SECRET)
            .sorted(Comparator.comparing(String::length).reversed())
            .toList();
    String redacted = text;
    for (String secret : secrets) {
      redacted = redacted.replace(secret, "[redacted]");
    }
    return redacted;
  }

  @Override
  public String toString() {
    return baseUrl.toString();
  }

  private static URI loopback(List<URI> servers) {
    return servers.stream()
        .filter(server -> isHttp(server) && isLoopback(server))
        .findFirst()
        .orElseThrow(
            () ->
                new SetUpException(
                    "The spec names no server on this machine, and this command sends real writes."
                        + " Say where to send them with --base-url."));
  }

  private static URI given(String baseUrl, List<URI> servers) {
    URI url =
        httpUrl(baseUrl)
            .orElseThrow(
                () ->
                    new SetUpException(
                        "--base-url must look like http://localhost:8080/api, with no query and no"
                            + " user name. Pass credentials with --header."));
    String path = servers.stream().findFirst().map(URI::getRawPath).orElse("");
    return url.getRawPath().isEmpty() ? URI.create(url + path.replaceFirst("^\\.?/*", "/")) : url;
  }

  /** The URL, if it is an HTTP one with no user name, query or fragment. */
  public static Optional<URI> httpUrl(String text) {
    return parse(text).filter(Service::isHttp);
  }

  private static boolean isHttp(URI url) {
    return ("http".equals(url.getScheme()) || "https".equals(url.getScheme()))
        && url.getHost() != null
        && url.getPort() <= LAST_PORT
        && url.getRawUserInfo() == null
        && url.getRawQuery() == null
        && url.getRawFragment() == null;
  }

  private static Optional<URI> parse(String url) {
    try {
      return Optional.of(new URI(url));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  private static Map<String, String> headers(List<String> lines) {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String line : lines) {
      Matcher header = HEADER.matcher(line.strip());
      if (!header.matches()) {
        throw new SetUpException("Each --header must look like 'Name: value', in ASCII.");
      }
      if (headers.put(header.group(1), header.group(2)) != null) {
        throw new SetUpException("--header " + header.group(1) + " is given twice.");
      }
    }
    return Collections.unmodifiableMap(headers);
  }
}
