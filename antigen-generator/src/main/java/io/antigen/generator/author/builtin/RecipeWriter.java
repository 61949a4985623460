package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import io.antigen.generator.author.builtin.Recipe.Argument;
import io.antigen.processor.data.Draw;
import io.antigen.processor.data.Need;
import io.antigen.processor.data.Need.Source;
import io.antigen.processor.data.Request;
import io.antigen.processor.data.Resources;
import io.antigen.processor.data.Slot;
import io.antigen.processor.data.Styles;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Parameter.In;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Decides where each value of one operation's request comes from. */
final class RecipeWriter {
  private final Recipes recipes;
  private final Endpoint endpoint;
  private final Map<Slot, Need> needs = new LinkedHashMap<>();
  private final Request sample;
  private final Supplies supplies;

  RecipeWriter(Recipes recipes, Endpoint endpoint) {
    this.recipes = recipes;
    this.endpoint = endpoint;
    Resources resources = recipes.resources();
    resources.needs(endpoint).forEach(need -> needs.put(need.slot(), need));
    sample = new Draw(new Random(0), Draw.Style.EXAMPLES, resources.keys()).request(endpoint);
    supplies = new Supplies(recipes, sample);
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
    BodyWriter bodies = new BodyWriter(recipes, supplies, sample);
    Optional<Recipe.Body> body = endpoint.body().map(unused -> bodies.write(method, path));
    return new Recipe(
        method,
        bodies.sample(),
        path,
        pairs,
        body,
        bodies.filled(),
        supplies.doubts(),
        Caution.obstacle(endpoint, path, recipes));
  }

  private Argument argument(String variable, Parameter parameter) {
    Slot slot = Slot.of(parameter);
    Need need = needs.get(slot);
    if (need == null) {
      Json value = sample.at(slot).orElseThrow();
      Optional<CodeBlock> fresh = Fresh.unused(parameter.schema(), value);
      return new Argument(
          variable,
          parameter,
          fresh.orElse(Literals.of(value)),
          Optional.empty(),
          fresh.isPresent());
    }
    Optional<Source> source = supplies.source(need);
    return new Argument(
        variable, parameter, supplies.needed(need, source), source.filter(Source::creates), false);
  }

  private List<CodeBlock> pairs(Parameter parameter) {
    Slot slot = Slot.of(parameter);
    Json value = sample.at(slot).orElseThrow();
    Optional<CodeBlock> computed =
        Optional.ofNullable(needs.get(slot))
            .map(need -> supplies.needed(need, supplies.source(need)));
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
}
