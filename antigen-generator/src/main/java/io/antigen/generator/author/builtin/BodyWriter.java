package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import io.antigen.generator.author.builtin.Recipe.Argument;
import io.antigen.processor.data.Need;
import io.antigen.processor.data.Need.Source;
import io.antigen.processor.data.Nouns;
import io.antigen.processor.data.Request;
import io.antigen.processor.data.Resources;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter.In;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Turns the spec's sample of a body into an expression that is valid on each run. */
final class BodyWriter {
  private final Recipes recipes;
  private final Resources resources;
  private final Supplies supplies;
  private final Endpoint endpoint;
  private final Map<FieldPath, CodeBlock> filled = new HashMap<>();
  private Request sample;

  BodyWriter(Recipes recipes, Supplies supplies, Request sample) {
    this.recipes = recipes;
    this.supplies = supplies;
    this.sample = sample;
    resources = recipes.resources();
    endpoint = sample.endpoint();
  }

  /** The sample without the references that are not sent. */
  Request sample() {
    return sample;
  }

  Set<FieldPath> filled() {
    return filled.keySet();
  }

  Recipe.Body write(String method, List<Argument> path) {
    List<Integer> repeats = new ArrayList<>();
    for (Need need : resources.needs(endpoint)) {
      Slot first = Supplies.firstElement(need.slot());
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
            ? supplies.source(need)
            : need.sources().stream()
                .filter(it -> it.creates() && resources.needs(it.producer()).isEmpty())
                .filter(it -> recipes.canPrepare(it.producer()))
                .findFirst();
    if (need.required() || source.isPresent()) {
      sample = sample.with(need.slot(), sample.at(first).orElseThrow());
      filled.put(first.path(), supplies.needed(need, source));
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
        filled.put(slot.path(), supplies.password(slot.name()));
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
    return supplies
        .secret(path, value)
        .or(
            () ->
                isKey && !value.isContainer()
                    ? Fresh.like(Slot.body(path).schema(endpoint), value)
                    : Optional.empty());
  }
}
