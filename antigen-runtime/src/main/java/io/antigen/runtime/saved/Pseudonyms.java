package io.antigen.runtime.saved;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.traffic.Url;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites traffic for one file: each credential gets a stand-in, and each loopback port becomes 0.
 */
final class Pseudonyms {
  private static final Pattern FORM_FIELD = Pattern.compile("([^?&=]+)=([^&]+)");

  private final Secrets secrets;
  private final Set<String> loopbackServers;
  private final Map<String, String> standIns = new HashMap<>();

  /** {@code loopbackServers} are written {@code host:port}. */
  Pseudonyms(Secrets secrets, Set<String> loopbackServers) {
    this.secrets = secrets;
    this.loopbackServers = loopbackServers;
  }

  /** They are numbered as they appear, so a new token alone does not change the file. */
  private String standIn(String credential) {
    return standIns.computeIfAbsent(
        credential, key -> String.format(Locale.ROOT, "redacted-%03d", standIns.size() + 1));
  }

  String text(String text) {
    String clean = secrets.replace(text, this::standIn);
    for (String server : loopbackServers) {
      if (clean.contains(server)) {
        clean =
            clean.replaceAll(
                Pattern.quote(server) + "(?!\\d)",
                Matcher.quoteReplacement(server.replaceFirst("\\d+$", "0")));
      }
    }
    return clean;
  }

  String url(Url url) {
    return url.scheme()
        + "://"
        + url.host()
        + ":"
        + (url.isLoopback() ? 0 : url.port())
        + text(url.path())
        + form(url.query());
  }

  String header(Header header) {
    boolean hasScheme =
        header.name().toLowerCase(Locale.ROOT).endsWith("authorization")
            && header.value().contains(" ");
    int start = hasScheme ? header.value().indexOf(' ') + 1 : 0;
    return header.value().substring(0, start)
        + named(header.name(), header.value().substring(start));
  }

  private String named(String name, String value) {
    return secrets.isNamedSecret(name, Json.string(value)) ? standIn(value) : text(value);
  }

  private String form(String form) {
    return FORM_FIELD
        .matcher(form)
        .replaceAll(
            field -> {
              String value = PathTemplate.decode(field.group(2).replace('+', ' '));
              String clean = named(PathTemplate.decode(field.group(1)), value);
              return Matcher.quoteReplacement(
                  field.group(1)
                      + "="
                      + (clean.equals(value) ? field.group(2) : URLEncoder.encode(clean, UTF_8)));
            });
  }

  /** A body that is text. */
  String body(Message message, String text) {
    if (message.json().isPresent()) {
      return json(message.json().get());
    }
    return text(message.isForm() ? form(text) : text);
  }

  /** A body that is not text may still hold some, as a multipart upload does. */
  byte[] bytes(Message message) {
    return text(message.bytesAsText()).getBytes(StandardCharsets.ISO_8859_1);
  }

  private String json(Json body) {
    List<Edit> edits = new ArrayList<>();
    body.walk(
        (path, value) -> {
          if (value.kind() == Json.Kind.STRING
              && !named(path.name(), value.text()).equals(value.text())) {
            edits.add(new Edit(path, Json.string(named(path.name(), value.text()))));
          } else if (value.kind() == Json.Kind.NUMBER
              && secrets.isNamedSecret(path.name(), value)) {
            edits.add(new Edit(path, Json.parse("1".repeat(value.text().length()))));
          }
        });
    String edited = Edit.applyAll(body, edits).orElseThrow().document();
    // A credential can also be a key, or stand under a key that is repeated.
    return Optional.of(secrets.replace(edited, this::standIn))
        .filter(clean -> Json.tryParse(clean).isPresent())
        .orElse(edited);
  }
}
