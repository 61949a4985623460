package io.antigen.processor.data;

import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Endpoint.Response;
import io.antigen.processor.source.Parameter.In;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.rule.Field.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds where an operation shows the id of the object that it made or listed. */
final class Carriers {
  private static final Set<String> ENVELOPES =
      Set.of("data", "result", "item", "content", "value", "record", "entry", "element");
  private static final Pattern EXPRESSION =
      Pattern.compile("\\$(request|response)\\.(?:body#?(.*)|(header|path|query)\\.(.+))");

  private Carriers() {}

  /** Where a creator shows the id that others call by this name. */
  static List<Carrier> ofId(Endpoint creator, String name) {
    List<Carrier> found = new ArrayList<>(named(creator, name));
    String noun = Nouns.stem(Route.of(creator).noun());
    Predicate<String> isId = field -> Nouns.isBareId(field) || Nouns.owners(field).contains(noun);
    Predicate<String> isPart =
        field ->
            Nouns.stem(name).equals(Nouns.stem(Nouns.singular(Route.of(creator).noun()) + field));
    answered(creator, isPart).forEach(found::add);
    sent(creator, isPart).forEach(found::add);
    boolean located =
        creator.successes().stream()
            .flatMap(response -> response.headers().stream())
            .anyMatch(header -> header.name().equalsIgnoreCase("Location"));
    if (located && !Nouns.isBareId(name) && Nouns.owners(name).isEmpty()) {
      found.add(new Carrier.Location());
    }
    answered(creator, isId).forEach(found::add);
    sent(creator, isId).forEach(found::add);
    if (located) {
      found.add(new Carrier.Location());
    }
    // Servers often show more than their spec says.
    Stream.of(name, "id").forEach(key -> found.add(new Carrier.Field(FieldPath.ROOT.key(key))));
    found.add(new Carrier.Location());
    return found.stream().distinct().toList();
  }

  /** The fields of exactly this name that a creator answers with, or is sent. */
  static List<Carrier> named(Endpoint creator, String name) {
    Predicate<String> same = field -> Nouns.stem(field).equals(Nouns.stem(name));
    return Stream.concat(answered(creator, same), sent(creator, same)).toList();
  }

  /** Where a listing shows the id of its first element. */
  static List<Carrier> listed(Endpoint list, String name) {
    return Stream.<Predicate<String>>of(
            field -> Nouns.stem(field).equals(Nouns.stem(name)), Nouns::isBareId)
        .flatMap(wanted -> answered(list, wanted))
        .distinct()
        .toList();
  }

  /** What a link's runtime expression points to. */
  static Optional<Carrier> of(String expression) {
    Matcher parts = EXPRESSION.matcher(expression);
    if (!parts.matches()) {
      return Optional.empty();
    }
    boolean isSent = parts.group(1).equals("request");
    if (parts.group(3) != null) {
      In in = In.valueOf(parts.group(3).toUpperCase(Locale.ROOT));
      return Optional.of(
          isSent
              ? new Carrier.Sent(new Slot(in, FieldPath.ROOT.key(parts.group(4))))
              : new Carrier.Header(parts.group(4)));
    }
    FieldPath path = FieldPath.ROOT;
    for (String token : Stream.of(parts.group(2).split("/", -1)).skip(1).toList()) {
      path =
          token.matches("\\d{1,9}")
              ? path.index(Integer.parseInt(token))
              : path.key(token.replace("~1", "/").replace("~0", "~"));
    }
    return Optional.of(isSent ? new Carrier.Sent(Slot.body(path)) : new Carrier.Field(path));
  }

  static Stream<Schema> answers(Endpoint endpoint) {
    return endpoint.successes().stream().map(Response::schema).filter(Objects::nonNull);
  }

  private static Stream<Carrier> answered(Endpoint endpoint, Predicate<String> wanted) {
    return answers(endpoint)
        .flatMap(schema -> fields(endpoint, schema, FieldPath.ROOT))
        .filter(path -> wanted.test(path.name()))
        .map(Carrier.Field::new);
  }

  private static Stream<Carrier> sent(Endpoint endpoint, Predicate<String> wanted) {
    return endpoint.body().stream()
        .flatMap(body -> fields(endpoint, body.schema(), FieldPath.ROOT))
        .filter(path -> wanted.test(path.name()))
        .map(Slot::body)
        .filter(slot -> !slot.schema(endpoint).isAssigned())
        .map(Carrier.Sent::new);
  }

  /** The scalar fields of the object that a message is about, which may be in an envelope. */
  private static Stream<FieldPath> fields(Endpoint endpoint, Schema message, FieldPath at) {
    Schema schema = message.at(at);
    if (at.steps().size() > 3) {
      return Stream.of();
    }
    if (schema.first().type() == Type.ARRAY) {
      return endpoint.method().equals("GET") ? fields(endpoint, message, at.index(0)) : Stream.of();
    }
    List<String> names = schema.propertyNames();
    Predicate<FieldPath> isScalar =
        path -> !Set.of(Type.OBJECT, Type.ARRAY).contains(message.at(path).first().type());
    Predicate<String> isEnvelope =
        name ->
            names.size() == 1
                || ENVELOPES.stream().map(Nouns::stem).anyMatch(Nouns.stem(name)::equals)
                || Nouns.stem(name).equals(Nouns.stem(Route.of(endpoint).noun()));
    return Stream.concat(
        names.stream().map(at::key).filter(isScalar),
        names.stream().filter(isEnvelope).flatMap(name -> fields(endpoint, message, at.key(name))));
  }
}
