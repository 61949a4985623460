package io.antigen.generator.author.builtin;

import static io.antigen.generator.author.builtin.Expectations.chained;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.antigen.generator.author.builtin.Recipe.Argument;
import io.antigen.processor.data.Resource;
import io.antigen.processor.source.Endpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The tests of the valid calls of an operation that changes something. */
record WriteTests(Recipes recipes, Expectations expectations, Recipe recipe) {
  List<MethodSpec> write() {
    List<MethodSpec> tests = new ArrayList<>();
    CodeBlock usual = recipe.validBody(recipe.variables());
    tests.add(writes("succeeds", usual, expectations.success(recipe), List.of()));
    List<CodeBlock> later = looks(true);
    if (!later.isEmpty()) {
      tests.add(writes("shows afterwards", usual, expectations.anySuccess(recipe), later));
    }
    if (!recipes.isLogin(recipe.endpoint())) {
      for (Variation variation : Variation.of(recipe, recipes.resources().keys())) {
        tests.add(
            writes(
                "accepts " + variation.description(),
                variation.applyTo(usual),
                expectations.anySuccess(recipe),
                looks(variation.isChoice())));
      }
    }
    return tests;
  }

  private TestMethod test(String claim) {
    return new TestMethod(recipes.names(), recipe, claim).declaring(recipe);
  }

  private MethodSpec writes(
      String claim, CodeBlock body, List<CodeBlock> checks, List<CodeBlock> looks) {
    boolean stores =
        recipe.endpoint().method().matches("PUT|PATCH")
            || made().filter(it -> !it.items().isEmpty() || it.list().isPresent()).isPresent();
    if (stores) {
      Expectations.echo(recipe.endpoint(), recipe, "echoesRequest").ifPresent(checks::add);
    }
    boolean isUsed =
        looks.stream().anyMatch(look -> look.toString().matches("(?s).*\\(.*\\banswer\\b.*"));
    TestMethod test =
        test(claim)
            .line(
                isUsed ? "Answer answer = $L" : "$L",
                chained(recipe.call(recipe.variables(), body, recipe.pairs()), checks));
    looks.forEach(look -> test.line("$L", look));
    return test.build();
  }

  /** The reads that show a write: of the object that it made, and of the one that it acted on. */
  private List<CodeBlock> looks(boolean withLists) {
    List<CodeBlock> looks = new ArrayList<>();
    Ids ids = new Ids(recipes.resources());
    made()
        .filter(resource -> !ids.of(resource.create()).isEmpty())
        .ifPresent(resource -> look(resource, CodeBlock.of("answer.id()"), true, withLists, looks));
    for (Argument argument : recipe.path()) {
      Resource resource = recipes.resourceOf(argument).orElse(null);
      if (resource == null) {
        continue;
      }
      CodeBlock id = CodeBlock.of("$L", argument.variable());
      if (!resource.items().contains(recipe.endpoint())) {
        look(resource, id, false, withLists, looks);
      } else if (!recipe.endpoint().method().equals("DELETE")) {
        boolean renames = ids.renamedBy(recipe.endpoint(), resource).isPresent();
        look(resource, renames ? CodeBlock.of("answer.id()") : id, true, withLists, looks);
      } else if (!Caution.documents(recipe.endpoint(), 202)) {
        read(resource, id).flatMap(read -> gone(read, id)).ifPresent(looks::add);
      }
    }
    return looks;
  }

  /** The first way to read an object for which this test holds all the ids. */
  private Optional<Recipe> read(Resource resource, CodeBlock id) {
    return resource.items().stream()
        .filter(item -> item.method().equals("GET"))
        .map(recipes::of)
        .filter(read -> read.argumentsFrom(recipe, id).isPresent())
        .findFirst();
  }

  private Optional<CodeBlock> gone(Recipe read, CodeBlock id) {
    List<Endpoint.Response> missing = ErrorTests.responses(read.endpoint(), 404, 410);
    return read.argumentsFrom(recipe, id)
        .filter(unused -> !missing.isEmpty())
        .map(arguments -> chained(read.call(arguments), List.of(Expectations.hasStatus(missing))));
  }

  private void look(
      Resource resource, CodeBlock id, boolean echoes, boolean withList, List<CodeBlock> looks) {
    for (Recipe read : read(resource, id).stream().toList()) {
      List<CodeBlock> checks = new ArrayList<>(expectations.success(read));
      if (echoes && !Caution.documents(recipe.endpoint(), 202)) {
        Expectations.echo(read.endpoint(), recipe, "echoes", CodeBlock.of("answer"))
            .ifPresent(checks::add);
      }
      read.argumentsFrom(recipe, id)
          .ifPresent(arguments -> looks.add(chained(read.call(arguments), checks)));
    }
    for (Recipe list :
        resource.list().filter(unused -> withList).map(recipes::of).stream().toList()) {
      list.argumentsFrom(recipe)
          .ifPresent(
              arguments -> looks.add(chained(list.call(arguments), expectations.success(list))));
    }
  }

  private Optional<Resource> made() {
    return recipes.resources().createdBy(recipe.endpoint());
  }
}
