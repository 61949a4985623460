package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import io.antigen.processor.data.Need.Source;
import io.antigen.processor.data.Resource;
import io.antigen.processor.data.Resources;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Spec;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A spec's recipes, and the calls that prepare tests. No recipe waits on itself. */
final class Recipes {
  private final Resources resources;
  private final Optional<Login> login;
  private final Names names = Names.forMethods();
  private final Map<Endpoint, String> methods = new HashMap<>();
  private final Map<Endpoint, Recipe> recipes = new HashMap<>();
  private final Map<Endpoint, String> fixtures = new LinkedHashMap<>();
  private final Set<Endpoint> open = new HashSet<>();

  Recipes(Spec spec) {
    resources = new Resources(spec);
    login = Login.find(spec);
    spec.endpoints().forEach(endpoint -> methods.put(endpoint, names.take(Names.of(endpoint))));
  }

  Resources resources() {
    return resources;
  }

  Optional<Login> login() {
    return login;
  }

  boolean isLogin(Endpoint endpoint) {
    return login.filter(it -> it.endpoint().equals(endpoint)).isPresent();
  }

  /** The kind of the object that a test makes for an argument. */
  Optional<Resource> resourceOf(Recipe.Argument argument) {
    return argument
        .maker()
        .filter(Source::certain)
        .flatMap(maker -> resources.createdBy(maker.producer()));
  }

  /** The names of the methods that a test class has or inherits. */
  Names names() {
    return names;
  }

  Recipe of(Endpoint endpoint) {
    Recipe recipe = recipes.get(endpoint);
    if (recipe == null) {
      open.add(endpoint);
      recipe = new RecipeWriter(this, endpoint).write(methods.getOrDefault(endpoint, ""));
      open.remove(endpoint);
      recipes.put(endpoint, recipe);
    }
    return recipe;
  }

  /** Whether an operation can prepare the one whose recipe is being written. */
  boolean canPrepare(Endpoint producer) {
    return !open.contains(producer) && of(producer).obstacle().isEmpty();
  }

  /** The Answer of an operation that each test calls at most once, such as {@code order()}. */
  CodeBlock fixture(Endpoint producer) {
    String usual =
        resources
            .createdBy(producer)
            .map(made -> "my " + made.name())
            .orElse("found by " + Names.of(producer));
    return CodeBlock.of(
        "$L()",
        fixtures.computeIfAbsent(
            producer, unused -> names.take(isLogin(producer) ? "my session" : usual)));
  }

  /** The fixtures that have been asked for so far. */
  Map<Endpoint, String> fixtures() {
    return new LinkedHashMap<>(fixtures);
  }
}
