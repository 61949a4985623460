package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import io.antigen.processor.data.Need;
import io.antigen.processor.data.Need.Source;
import io.antigen.processor.data.Nouns;
import io.antigen.processor.data.Request;
import io.antigen.processor.data.Route;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter.In;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The values that one request cannot make up: other objects' ids, and secrets. */
final class Supplies {
  /** A secret that the client chooses, unlike a token or the password that it had before. */
  private static final Pattern CHOSEN_SECRET =
      Pattern.compile("(?i)(?!old|current).*(pass|pwd|pin|secret).*");

  private final Recipes recipes;
  private final Request sample;
  private final Endpoint endpoint;
  private final List<String> doubts = new ArrayList<>();

  Supplies(Recipes recipes, Request sample) {
    this.recipes = recipes;
    this.sample = sample;
    endpoint = sample.endpoint();
  }

  /** Why the service may rightly refuse what has been supplied so far. */
  List<String> doubts() {
    return List.copyOf(doubts);
  }

  /** A secret that only the user can give, and that the service may yet refuse. */
  CodeBlock password(String name) {
    doubts.add("Set -Dantigen.value." + name + " and the account's other fields");
    return Fresh.given(name);
  }

  /** An object of the test's own, else one that a listing shows, else the example, else a guess. */
  Optional<Source> source(Need need) {
    boolean isText = need.slot().schema(endpoint).first().type() == Type.STRING;
    Predicate<Source> finds = source -> !source.creates() && source.certain();
    // A number from one collection could name someone else's object in another.
    Predicate<Source> guesses =
        source ->
            source.creates() && (endpoint.method().equals("GET") ? !hasExample(need) : isText);
    return Stream.<Predicate<Source>>of(
            source -> source.creates() && source.certain(), finds, guesses)
        .flatMap(kind -> need.sources().stream().filter(kind))
        .filter(source -> !recipes.isLogin(source.producer()))
        .filter(source -> recipes.canPrepare(source.producer()))
        .findFirst();
  }

  private boolean hasExample(Need need) {
    return need.slot().parameter(endpoint).filter(it -> !it.examples().isEmpty()).isPresent()
        || !need.slot().schema(endpoint).first().example().isNull();
  }

  CodeBlock needed(Need need, Optional<Source> source) {
    Slot slot = firstElement(need.slot());
    String name = slot.name();
    if (slot.in() == In.PATH && Nouns.isBareId(name)) {
      name = Names.camel(Nouns.singular(Route.of(endpoint).before(name).noun()) + " " + name);
    }
    if (source.isEmpty() && Fresh.isSecret(slot.name(), slot.schema(endpoint))) {
      return Fresh.given(name);
    }
    CodeBlock value =
        source
            .map(it -> new Ids(recipes.resources()).from(recipes.fixture(it.producer()), it))
            .orElseGet(() -> plain(slot.path(), sample.at(slot).orElse(Json.NULL)));
    if (source.filter(Source::certain).isPresent()) {
      return value;
    }
    // The user's value names an object that is not the test's, so it is never put in a write's
    // path.
    if (source.isPresent() && slot.in() == In.PATH && !endpoint.method().equals("GET")) {
      doubts.add("The spec shows no sure way to get a " + name + ".");
      return value;
    }
    doubts.add(unknown(name));
    return CodeBlock.of("givenOr($S, $L)", name, value);
  }

  /** A value as the spec suggests it, but for its secrets. */
  private CodeBlock plain(FieldPath path, Json value) {
    return value.isContainer() ? Literals.of(value, path, this::secret) : Literals.of(value);
  }

  /** What stands in for a value of the body, if it is a secret. */
  Optional<CodeBlock> secret(FieldPath path, Json value) {
    Schema schema = Slot.body(path).schema(endpoint);
    if (value.isContainer()
        || value.kind() == Json.Kind.BOOLEAN
        || !Fresh.isSecret(path.name(), schema)) {
      return Optional.empty();
    }
    CodeBlock fresh = Fresh.secret(path.name(), schema);
    if (CHOSEN_SECRET.matcher(path.name()).matches()) {
      return Optional.of(fresh);
    }
    doubts.add(unknown(path.name()));
    return Optional.of(CodeBlock.of("givenOr($S, $L)", path.name(), fresh));
  }

  private static String unknown(String name) {
    return "The spec shows no way to get a valid " + name + ". Set -Dantigen.value." + name;
  }

  static Slot firstElement(Slot slot) {
    return new Slot(
        slot.in(),
        new FieldPath(
            slot.path().steps().stream()
                .map(step -> step instanceof FieldPath.Each ? new FieldPath.Index(0) : step)
                .toList()));
  }
}
