package io.antigen.runtime.derived;

import io.antigen.runtime.api.Segments;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Secrets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the API's own words from the data that one test class sent and received. */
final class Vocabulary {
  private static final Pattern IDENTIFYING =
      Pattern.compile(
          "(?i).*(id|slug|name|key|code|login|handle|sku|symbol|title|email|tag|taglist)s?");

  /** Such as {@code _links}, {@code @type}, {@code line2} and {@code sha256}. */
  private static final Pattern FIELD =
      Pattern.compile("[@$_]*+\\p{L}[\\p{L}_.:-]*+(\\d{1,3}[\\p{L}_-]*+)?");

  private static final int LONGEST_FIELD = 64;

  private final Set<String> identities = new HashSet<>();
  private final Secrets secrets;

  Vocabulary(List<Exchange> exchanges, Secrets secrets) {
    this.secrets = secrets;
    for (Exchange exchange : exchanges) {
      Stream.concat(
              Stream.of(exchange.request().message()),
              exchange.response().map(Response::message).stream())
          .flatMap(message -> message.json().stream())
          .forEach(body -> learn("", body));
    }
  }

  private void learn(String name, Json value) {
    if (value.kind() == Json.Kind.STRING && isIdentifying(name)) {
      identities.add(value.text());
    }
    value.members().forEach(this::learn);
    value.items().forEach(item -> learn(name, item));
  }

  static boolean isIdentifying(String field) {
    return IDENTIFYING.matcher(field).matches();
  }

  /** Whether some body has this text as an id, a name or the like. */
  boolean isIdentity(String text) {
    return identities.contains(text);
  }

  boolean isSecret(String text) {
    return !secrets.redact(text).equals(text);
  }

  /** Whether a key can be a field's name, and is not data as a map's keys are. */
  boolean isField(String key) {
    return key.length() <= LONGEST_FIELD
        && FIELD.matcher(key).matches()
        && !isSecret(key)
        && !(isIdentity(key) && Segments.looksLikeValue(key));
  }
}
