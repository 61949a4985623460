package io.antigen.runtime.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.suite.Glob;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Learns the credentials in a run's traffic, and takes them out of any text that is kept or shown.
 */
public final class Secrets {
  private static final String MASK = "[redacted]";

  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern IDENTITY_NAME = Pattern.compile("(?i)user(name)?|login|name|role");
  private static final Pattern OBVIOUS =
      Pattern.compile(
          "(?<=Bearer )(?!redacted-)[\\w.~+/=-]{8,}+|eyJ[\\w-]++\\.[\\w-]++\\.[\\w-]*+|(?<=://)[^/\\s:@]++:[^/\\s@]++(?=@)");

  /** A value that could as well be an ordinary word or number. */
  private static final Pattern WEAK = Pattern.compile("\\p{L}{1,11}|\\d{1,11}");

  /** A shorter value would blot out too much else. It is hidden by its name alone. */
  private static final int SHORTEST = 4;

  private static final int MOST_SHOWN = 3;

  private static final int MOST_JUDGED = 10_000;

  private final Credentials credentials;
  private final Set<List<Object>> judged = new HashSet<>();

  /** Each spelling of a credential, longest first, with the credential. */
  private final Map<String, String> spellings =
      new TreeMap<>(
          Comparator.comparingInt(String::length)
              .reversed()
              .thenComparing(Comparator.naturalOrder()));

  /** Words in paths and user names. A password such as "admin" is hidden only where it is one. */
  private final Set<String> ordinary = new HashSet<>();

  /** {@code names} are those of the property {@code antigen.secrets}. */
  public Secrets(List<Glob> names) {
    credentials = new Credentials(names);
  }

  public Secrets() {
    this(List.of());
  }

  /** Whether a value is a credential by its name. */
  public boolean isNamedSecret(String name, Json value) {
    return credentials.isNamed(name, value);
  }

  /** Remembers the credentials in a request. */
  public void learn(Request request) {
    learn(Part.of(request));
    learnFromText(request.message());
  }

  /** Remembers the credentials in headers and a body. */
  public void learn(Message message) {
    learn(Part.of(message));
    learnFromText(message);
  }

  private void learnFromText(Message message) {
    if (message.body().length <= Message.MOST_BYTES) {
      Mentions.in(message.text().orElseGet(message::bytesAsText)).forEach(this::learnOne);
    }
  }

  /** Remembers the values among these that are credentials, and those that they mention. */
  public void learn(List<Part> parts) {
    for (Part part : parts) {
      if (part.value().isContainer() || !isNew(part)) {
        continue;
      }
      learnOne(part);
      if (part.value().kind() == Json.Kind.STRING && part.value().text().contains("=")) {
        Mentions.in(part.value().text()).forEach(this::learnOne);
      }
    }
  }

  /** Most responses repeat most of an earlier one. */
  private synchronized boolean isNew(Part part) {
    if (judged.size() >= MOST_JUDGED) {
      judged.clear();
    }
    return judged.add(List.of(part.place(), part.name(), part.value().toString()));
  }

  private synchronized void learnOne(Part part) {
    String text = part.value().isContainer() ? "" : part.value().text();
    if (credentials.is(part)) {
      if (part.name().toLowerCase(Locale.ROOT).endsWith("authorization")) {
        addCredentials(text);
      } else {
        add(text);
      }
    } else if ((part.segment().isPresent() || IDENTITY_NAME.matcher(part.name()).matches())
        && WEAK.matcher(text).matches()) {
      ordinary.add(text);
    }
  }

  /** The scheme stays, so that a token is the same text in the login and in the header. */
  private void addCredentials(String authorization) {
    String presented = authorization.substring(authorization.indexOf(' ') + 1);
    add(presented);
    if (authorization.startsWith("Basic ")
        && presented.matches("([A-Za-z0-9+/]{4})*+([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")) {
      String pair = new String(Base64.getDecoder().decode(presented), UTF_8);
      add(pair.substring(pair.indexOf(':') + 1));
    }
  }

  private void add(String value) {
    if (value.length() >= SHORTEST && !value.matches("null|true|false")) {
      String quoted = Json.string(value).toString();
      String encoded = URLEncoder.encode(value, UTF_8);
      String asBytes = new String(value.getBytes(UTF_8), StandardCharsets.ISO_8859_1);
      Stream.of(
              value,
              quoted.substring(1, quoted.length() - 1),
              encoded,
              encoded.replace("+", "%20"),
              asBytes)
          .forEach(spelling -> spellings.putIfAbsent(spelling, value));
    }
  }

  /** Remembers a lie that was made from a credential, as it is one character away from it. */
  public synchronized void learnLie(Json truth, Json lie) {
    if (spellings.containsKey(truth.text())) {
      add(lie.text());
    }
  }

  /** The text without any credential. */
  public String redact(String text) {
    return replace(text, credential -> MASK);
  }

  /** The text with something else in the place of each credential. */
  public synchronized String replace(String text, UnaryOperator<String> substitute) {
    String clean = text;
    for (Map.Entry<String, String> known : spellings.entrySet()) {
      String spelling = known.getKey();
      if (clean.contains(spelling) && !ordinary.contains(spelling)) {
        String whole =
            WEAK.matcher(spelling).matches()
                ? "(?<![\\p{L}\\d@./-])%s(?![\\p{L}\\d@/-]|\\.\\w)"
                : "%s";
        clean =
            Pattern.compile(whole.formatted(Pattern.quote(spelling)))
                .matcher(clean)
                .replaceAll(found -> Matcher.quoteReplacement(substitute.apply(known.getValue())));
      }
    }
    return OBVIOUS
        .matcher(clean)
        .replaceAll(found -> Matcher.quoteReplacement(substitute.apply(found.group())));
  }

  /** The text without any credential, on one line, and no longer than the limit. */
  public String brief(String text, int limit) {
    String line = SPACE.matcher(redact(text)).replaceAll(" ");
    return line.length() <= limit
        ? line
        : line.substring(0, line.offsetByCodePoints(0, line.codePointCount(0, limit) - 1)) + "...";
  }

  /**
   * A field's value, fit to be shown. A container is opened one level, so that each value has its
   * name.
   */
  public String show(FieldPath path, Json value) {
    int size = value.members().size() + value.items().size();
    if (size == 0) {
      return isNamedSecret(path.name(), value) ? MASK : brief(value.toString(), 80);
    }
    Stream<String> parts =
        Stream.concat(
            value.members().entrySet().stream()
                .map(
                    member ->
                        brief(Json.string(member.getKey()).toString(), 80)
                            + ": "
                            + showClosed(path.key(member.getKey()), member.getValue())),
            value.items().stream().map(item -> showClosed(path, item)));
    String listed =
        parts.limit(MOST_SHOWN).collect(Collectors.joining(", "))
            + (size > MOST_SHOWN ? ", ... " + size + " in all" : "");
    return value.kind() == Json.Kind.OBJECT ? "{" + listed + "}" : "[" + listed + "]";
  }

  /** The same, with nothing of what a container holds. */
  public String showClosed(FieldPath path, Json value) {
    if (!value.members().isEmpty()) {
      return "{...}";
    }
    return value.items().isEmpty() ? show(path, value) : "[...]";
  }
}
