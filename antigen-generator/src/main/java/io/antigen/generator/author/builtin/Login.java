package io.antigen.generator.author.builtin;

import io.antigen.processor.data.Draw;
import io.antigen.processor.data.Route;
import io.antigen.processor.data.Sample;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Credential;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter.In;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How the spec lets a client log in.
 *
 * @param token where the response has it; absent if the session is in a cookie
 * @param signUp makes an account for each test; absent if the spec has an example of one instead
 * @param examples the spec's values for the secret fields, by name, which stay out of the sources
 */
record Login(
    Endpoint endpoint,
    Optional<FieldPath> token,
    Optional<Endpoint> signUp,
    Map<String, String> examples) {
  private static final Pattern LOGS_IN =
      Pattern.compile("(?i).*(log.?(in|on)|sign.?in|authenticat|token|session).*|auth");
  private static final Pattern SIGNS_UP =
      Pattern.compile("(?i).*(regist|sign.?up).*|users?|accounts?");
  private static final Pattern TOKEN = Pattern.compile("(?i)(?!.*(refresh|csrf)).*(token|jwt)");
  private static final Pattern PREFIX =
      Pattern.compile("\\b(Bearer|Token|JWT) [\"'<{x]|['\"`](Bearer|Token|JWT) ?['\"`]");

  static Optional<Login> find(Spec spec) {
    return withSecret(spec, LOGS_IN).map(endpoint -> of(spec, endpoint));
  }

  private static Login of(Spec spec, Endpoint endpoint) {
    Map<String, String> examples = new LinkedHashMap<>();
    secrets(endpoint)
        .forEach(
            slot ->
                example(endpoint, slot)
                    .ifPresent(value -> examples.put(slot.name(), value.text())));
    Optional<FieldPath> token =
        endpoint.successes().stream()
            .map(Endpoint.Response::schema)
            .filter(Objects::nonNull)
            .flatMap(schema -> texts(Sample.of(schema)).stream())
            .filter(path -> TOKEN.matcher(path.name()).matches())
            .min(Comparator.comparing(path -> !path.name().startsWith("access")));
    Optional<Endpoint> signUp = withSecret(spec, SIGNS_UP).filter(other -> !other.equals(endpoint));
    return new Login(endpoint, token, signUp, signUp.isPresent() ? Map.of() : examples);
  }

  private static Optional<Endpoint> withSecret(Spec spec, Pattern noun) {
    return spec.endpoints().stream()
        .filter(
            each -> each.method().equals("POST") && !each.isSecured() && !each.path().contains("{"))
        .filter(each -> noun.matcher(Route.of(each).noun()).matches())
        .filter(
            each -> secrets(each).stream().anyMatch(slot -> !TOKEN.matcher(slot.name()).matches()))
        .findFirst();
  }

  /** The text fields of an operation's usual body. */
  static List<Slot> fields(Endpoint endpoint) {
    Json body = new Draw(new Random(0), Draw.Style.EXAMPLES, Set.of()).request(endpoint).body();
    return texts(body).stream().map(Slot::body).toList();
  }

  static List<Slot> secrets(Endpoint endpoint) {
    return fields(endpoint).stream()
        .filter(slot -> Fresh.isSecret(slot.name(), slot.schema(endpoint)))
        .toList();
  }

  /** What the spec itself gives for a field. */
  static Optional<Json> example(Endpoint endpoint, Slot slot) {
    List<Json> found = new ArrayList<>();
    for (Endpoint.Body body : endpoint.body().stream().toList()) {
      body.examples().forEach(example -> found.add(slot.path().valueIn(example)));
      for (int length = 0; length <= slot.path().steps().size(); length++) {
        FieldPath rest =
            new FieldPath(slot.path().steps().subList(length, slot.path().steps().size()));
        found.add(rest.valueIn(body.schema().at(slot.path().prefix(length)).first().example()));
      }
    }
    return found.stream().filter(value -> !value.isNull()).findFirst();
  }

  private static List<FieldPath> texts(Json tree) {
    List<FieldPath> paths = new ArrayList<>();
    tree.walk(
        (path, value) -> {
          if (value.kind() == Json.Kind.STRING) {
            paths.add(path);
          }
        });
    return paths;
  }

  /** The credential of an operation that logging in provides. */
  Optional<Credential> provides(Endpoint secured) {
    return secured.security().stream()
        .flatMap(List::stream)
        .filter(
            credential ->
                token.isPresent()
                    ? credential.in() == In.HEADER
                        && credential.name().matches("(?i).*(authorization|token).*")
                        && !credential.prefix().equals("Basic")
                    : credential.in() == In.COOKIE)
        .findFirst();
  }

  /** What stands before the token. A spec that calls the header a key says so in prose. */
  static String prefix(Credential credential) {
    Matcher named = PREFIX.matcher(credential.description());
    if (credential.prefix().isEmpty() && named.find()) {
      return Objects.requireNonNullElse(named.group(1), named.group(2)) + " ";
    }
    return credential.prefix().isEmpty() ? "" : credential.prefix() + " ";
  }

  /** Leaves the examples out. */
  @Override
  public String toString() {
    return endpoint.toString();
  }
}
