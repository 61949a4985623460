package io.antigen.runtime.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Learns the credentials in a run's traffic, and takes them out of any text that is shown. */
public final class Secrets {
  private static final String MASK = "[redacted]";

  /** Fits the name of a credential, in lower case and with nothing but its letters. */
  public static final Pattern SECRET_NAME =
      Pattern.compile(
          ".*(password|passwd|passphrase|secret).*|.*(pwd|token|jwt|authorization|credentials?|session|sessionid|signature"
              + "|(api|access|private|subscription|auth)key)s?|pass|auth|otp|pin");

  private static final Pattern OBVIOUS =
      Pattern.compile(
          "(?<=Bearer )[\\w.~+/=-]{8,}+|eyJ[\\w-]++\\.[\\w-]++\\.[\\w-]*+|(?<=://)[^/\\s:@]++:[^/\\s@]++(?=@)");

  /** A shorter value would blot out ordinary words and numbers. It is hidden by its name alone. */
  private static final int SHORTEST = 4;

  /** A cookie that is shorter than this, and has a harmless name, holds a preference. */
  private static final int SHORTEST_COOKIE = 12;

  private final Set<String> values =
      new TreeSet<>(
          Comparator.comparingInt(String::length)
              .reversed()
              .thenComparing(Comparator.naturalOrder()));

  public static boolean isSecret(String name) {
    return SECRET_NAME.matcher(name.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "")).matches();
  }

  /** Remembers the values among these that are credentials. */
  public synchronized void learn(List<Part> parts) {
    for (Part part : parts) {
      Json value = part.value();
      boolean isValue = value.kind() == Json.Kind.STRING || value.kind() == Json.Kind.NUMBER;
      if (isValue
          && (isSecret(part.name())
              || (part.isCookie() && value.text().length() >= SHORTEST_COOKIE))) {
        add(value.text());
        if (part.name().toLowerCase(Locale.ROOT).endsWith("authorization")) {
          addCredentials(value.text());
        }
      }
    }
  }

  private void addCredentials(String authorization) {
    String credentials = authorization.substring(authorization.indexOf(' ') + 1);
    add(credentials);
    if (authorization.startsWith("Basic ")
        && credentials.matches("([A-Za-z0-9+/]{4})*+([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")) {
      String pair = new String(Base64.getDecoder().decode(credentials), UTF_8);
      add(pair.substring(pair.indexOf(':') + 1));
    }
  }

  private void add(String value) {
    if (value.length() >= SHORTEST && !value.equals("null")) {
      String quoted = Json.string(value).toString();
      values.addAll(
          List.of(
              value, quoted.substring(1, quoted.length() - 1), URLEncoder.encode(value, UTF_8)));
    }
  }

  /** Remembers a lie that was made from a credential, as it is one character away from it. */
  public synchronized void learnLie(Json truth, Json lie) {
    if (values.contains(truth.text())) {
      add(lie.text());
    }
  }

  /** The text without any credential. */
  public synchronized String redact(String text) {
    String clean = text;
    for (String value : values) {
      clean = clean.replace(value, MASK);
    }
    return OBVIOUS.matcher(clean).replaceAll(MASK);
  }

  /** The text without any credential, on one line, and no longer than the limit. */
  public String brief(String text, int limit) {
    String line = redact(text).replaceAll("\\s+", " ");
    return line.length() <= limit
        ? line
        : line.substring(0, line.offsetByCodePoints(0, line.codePointCount(0, limit) - 1)) + "...";
  }

  /** A field's value, fit to be shown. */
  public String show(FieldPath path, Json value) {
    boolean hidden = isSecret(path.name()) && !value.isNull() && !value.text().isEmpty();
    return hidden ? MASK : brief(value.toString(), 80);
  }
}
