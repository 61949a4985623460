package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import io.antigen.generator.author.builtin.Recipe.Argument;
import io.antigen.processor.data.Draw;
import io.antigen.processor.data.Need;
import io.antigen.processor.data.Need.Source;
import io.antigen.processor.data.Nouns;
import io.antigen.processor.data.Request;
import io.antigen.processor.data.Resources;
import io.antigen.processor.data.Route;
import io.antigen.processor.data.Slot;
import io.antigen.processor.data.Styles;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Parameter.In;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides where each value of one operation's request comes from. */
final class RecipeWriter {
  /** A secret that the client chooses, unlike a token or the password that it had before. */
  private static final Pattern CHOSEN_SECRET =
      Pattern.compile("(?i)(?!old|current).*(pass|pwd|pin|secret).*");

  private final Recipes recipes;
  private final Resources resources;
  private final Endpoint endpoint;
  private final Map<Slot, Need> needs = new LinkedHashMap<>();
  private final Map<FieldPath, CodeBlock> filled = new HashMap<>();
  private final List<String> doubts = new ArrayList<>();
  private Request sample;

  RecipeWriter(Recipes recipes, Endpoint endpoint) {
    this.recipes = recipes;
    this.endpoint = endpoint;
    resources = recipes.resources();
    resources.needs(endpoint).forEach(need -> needs.put(need.slot(), need));
    sample = new Draw(new Random(0), Draw.Style.EXAMPLES, resources.keys()).request(endpoint);
  }

  Recipe write(String method) {
    Names variables = Names.forVariables();
    List<Argument> path = new ArrayList<>();
    Map<Slot, List<CodeBlock>> pairs = new LinkedHashMap<>();
    for (Parameter parameter : endpoint.parameters()) {
      if (parameter.in() == In.PATH) {
        path.add(argument(variables.take(parameter.name()), parameter));
      } else if (parameter.required()) {
        pairs.put(Slot.of(parameter), pairs(parameter));
      }
    }
    Optional<Recipe.Body> body = endpoint.body().map(unused -> body(method, path));
    return new Recipe(
        method,
        sample,
        path,
        pairs,
        body,
        filled.keySet(),
        doubts,
        Caution.obstacle(endpoint, path, recipes));
  }

  private Argument argument(String variable, Parameter parameter) {
    Slot slot = Slot.of(parameter);
    Need need = needs.get(slot);
    if (need == null) {
      Json value = sample.at(slot).orElseThrow();
      Optional<CodeBlock> fresh = Fresh.like(parameter.schema(), value);
      return new Argument(
          variable,
          parameter,
          fresh.orElse(Literals.of(value)),
          Optional.empty(),
          fresh.isPresent());
    }
    Optional<Source> source = source(need);
    return new Argument(
        variable, parameter, needed(need, source), source.filter(Source::creates), false);
  }

  private List<CodeBlock> pairs(Parameter parameter) {
    Slot slot = Slot.of(parameter);
    Json value = sample.at(slot).orElseThrow();
    Optional<CodeBlock> computed =
        Optional.ofNullable(needs.get(slot)).map(need -> needed(need, source(need)));
    if (Fresh.isSecret(parameter.name(), parameter.schema())) {
      computed = Optional.of(Fresh.given(parameter.name()));
    } else if (computed.isEmpty()
        && parameter.in() == In.HEADER
        && parameter.name().matches("(?i).*(idempoten|request.?id).*")) {
      computed = Fresh.like(parameter.schema(), value);
    }
    return computed
        .map(expression -> List.of(Literals.text(parameter.name()), expression))
        .orElseGet(
            () ->
                Styles.pairs(parameter, value).stream()
                    .flatMap(pair -> Stream.of(pair.getKey(), pair.getValue()))
                    .map(Literals::text)
                    .toList());
  }

  /** An object of the test's own, else one that a listing shows, else the example, else a guess. */
  private Optional<Source> source(Need need) {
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

  private CodeBlock needed(Need need, Optional<Source> source) {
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
            .map(it -> new Ids(resources).from(recipes.fixture(it.producer()), it))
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

  private Recipe.Body body(String method, List<Argument> path) {
    List<Integer> repeats = new ArrayList<>();
    for (Need need : needs.values()) {
      Slot first = firstElement(need.slot());
      if (first.in() == In.BODY && sample.at(first).isPresent()) {
        fill(need, first);
      }
    }
    resources
        .mirrors(endpoint)
        .forEach(
            (field, parameter) -> {
              int position =
                  path.stream().map(it -> Slot.of(it.parameter())).toList().indexOf(parameter);
              repeats.add(position);
              filled.put(field.path(), CodeBlock.of("$L", path.get(position).variable()));
            });
    recipes.login().filter(login -> login.endpoint().equals(endpoint)).ifPresent(this::fillIn);
    return new Recipe.Body(
        recipes.names().take(method + " body"),
        List.copyOf(new TreeSet<>(repeats)),
        Literals.of(sample.body(), FieldPath.ROOT, this::computed));
  }

  /** An optional reference is sent only if its object is easy to make. */
  private void fill(Need need, Slot first) {
    Optional<Source> source =
        need.required()
            ? source(need)
            : need.sources().stream()
                .filter(it -> it.creates() && resources.needs(it.producer()).isEmpty())
                .filter(it -> recipes.canPrepare(it.producer()))
                .findFirst();
    if (need.required() || source.isPresent()) {
      sample = sample.with(need.slot(), sample.at(first).orElseThrow());
      filled.put(first.path(), needed(need, source));
    } else {
      sample = sample.without(Slot.body(optionalPart(need.slot().path())));
    }
  }

  /** The nearest place, at this one or above it, that a request can do without. */
  private FieldPath optionalPart(FieldPath path) {
    FieldPath parent = path.prefix(path.steps().size() - 1);
    var shape = Slot.body(parent).schema(endpoint).first();
    boolean required =
        path.endsInKey() ? shape.required().contains(path.name()) : shape.limits().shortest() > 0;
    return required && !parent.steps().isEmpty() ? optionalPart(parent) : path;
  }

  private void fillIn(Login login) {
    for (Slot slot : Login.fields(endpoint)) {
      Schema schema = slot.schema(endpoint);
      Optional<CodeBlock> registered =
          login
              .signUp()
              .filter(recipes::canPrepare)
              .flatMap(
                  signUp ->
                      Login.fields(signUp).stream()
                          .filter(other -> other.name().equals(slot.name()))
                          .findFirst()
                          .map(
                              other ->
                                  CodeBlock.of(
                                      "$L.$L",
                                      recipes.fixture(signUp),
                                      Literals.call("sent", Literals.steps(other.path())))));
      if (registered.isPresent()) {
        filled.put(slot.path(), registered.get());
      } else if (Fresh.isSecret(slot.name(), schema)) {
        filled.put(slot.path(), Fresh.given(slot.name()));
        doubts.add("Set -Dantigen.value." + slot.name() + " and the account's other fields");
      } else if (schema.values().isEmpty()) {
        Json usual = sample.at(slot).orElseThrow();
        filled.put(slot.path(), CodeBlock.of("givenOr($S, $L)", slot.name(), Literals.of(usual)));
      }
    }
  }

  private Optional<CodeBlock> computed(FieldPath path, Json value) {
    if (filled.containsKey(path)) {
      return Optional.of(filled.get(path));
    }
    String name = path.name();
    boolean isKey = Nouns.isDistinctive(name) || resources.keys().contains(name);
    return secret(path, value)
        .or(
            () ->
                isKey && !value.isContainer()
                    ? Fresh.like(Slot.body(path).schema(endpoint), value)
                    : Optional.empty());
  }

  /** A value as the spec suggests it, but for its secrets. */
  private CodeBlock plain(FieldPath path, Json value) {
    return value.isContainer() ? Literals.of(value, path, this::secret) : Literals.of(value);
  }

  private Optional<CodeBlock> secret(FieldPath path, Json value) {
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

  private static Slot firstElement(Slot slot) {
    return new Slot(
        slot.in(),
        new FieldPath(
            slot.path().steps().stream()
                .map(step -> step instanceof FieldPath.Each ? new FieldPath.Index(0) : step)
                .toList()));
  }
}
