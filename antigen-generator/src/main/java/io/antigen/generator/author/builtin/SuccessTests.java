package io.antigen.generator.author.builtin;

import static io.antigen.generator.author.builtin.Expectations.chained;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.antigen.generator.author.builtin.Recipe.Argument;
import io.antigen.processor.data.Need.Source;
import io.antigen.processor.data.Nouns;
import io.antigen.processor.data.Resource;
import io.antigen.processor.data.Route;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter.In;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The tests of an operation's valid calls. */
record SuccessTests(Recipes recipes, Expectations expectations, Recipe recipe) {
  private static final Pattern UNFINISHED =
      Pattern.compile(
          "(?i)running|pending|queued|processing|in.?progress|started|accepted|waiting|scheduled|created|new|submitted");
  private static final Pattern PAGING =
      Pattern.compile("(?i).*(page|limit|offset|size|cursor|count|top|skip|max|after|before).*");
  private static final CodeBlock ANSWER = CodeBlock.of("answer");

  List<MethodSpec> write() {
    if (Caution.onlyReads(recipe.endpoint())) {
      return List.of(reads());
    }
    List<MethodSpec> tests = new ArrayList<>();
    CodeBlock usual = recipe.validBody(recipe.variables());
    tests.add(writes(test("succeeds"), usual).build());
    List<CodeBlock> later = looks(true);
    if (!later.isEmpty()) {
      TestMethod test = test("shows afterwards");
      test.line("Answer answer = once($S, () -> $L)", "write", recipe.call(recipe.variables()));
      later.forEach(look -> test.line("$L", look));
      tests.add(test.build());
    }
    if (!recipes.isLogin(recipe.endpoint())) {
      for (Variation variation : Variation.of(recipe, recipes.resources().keys())) {
        TestMethod test =
            writes(test("accepts " + variation.description()), variation.applyTo(usual));
        looks(variation.isChoice()).forEach(look -> test.line("$L", look));
        tests.add(test.build());
      }
    }
    return tests;
  }

  private TestMethod test(String claim) {
    return new TestMethod(recipes.names(), recipe, claim).declaring(recipe);
  }

  private TestMethod writes(TestMethod test, CodeBlock body) {
    List<CodeBlock> checks = new ArrayList<>(expectations.success(recipe));
    boolean stores =
        recipe.endpoint().method().matches("PUT|PATCH")
            || made().filter(it -> !it.items().isEmpty() || it.list().isPresent()).isPresent();
    if (stores) {
      Expectations.echo(recipe.endpoint(), recipe, ANSWER).ifPresent(checks::add);
    }
    return test.line("Answer answer = $L", recipe.call(recipe.variables(), body, recipe.pairs()))
        .line("$L", chained(ANSWER, checks));
  }

  /** The reads that show a write: of the object that it made, and of the one that it acted on. */
  private List<CodeBlock> looks(boolean withLists) {
    List<CodeBlock> looks = new ArrayList<>();
    Ids ids = new Ids(recipes.resources());
    made()
        .filter(resource -> !ids.of(resource.create()).isEmpty())
        .ifPresent(resource -> look(resource, CodeBlock.of("answer.id()"), true, withLists, looks));
    for (Argument argument : recipe.path()) {
      Resource resource = resource(argument).orElse(null);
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
        resource.read().map(recipes::of).flatMap(read -> gone(read, id)).ifPresent(looks::add);
      }
    }
    return looks;
  }

  private Optional<CodeBlock> gone(Recipe read, CodeBlock id) {
    List<Endpoint.Response> missing = ErrorTests.responses(read.endpoint(), 404, 410);
    return read.argumentsFrom(recipe, id)
        .filter(unused -> !missing.isEmpty())
        .map(arguments -> chained(read.call(arguments), expectations.documented(read, missing)));
  }

  private void look(
      Resource resource, CodeBlock id, boolean echoes, boolean withList, List<CodeBlock> looks) {
    for (Recipe read : resource.read().map(recipes::of).stream().toList()) {
      List<CodeBlock> checks = new ArrayList<>(expectations.success(read));
      if (echoes && !Caution.documents(recipe.endpoint(), 202)) {
        Expectations.echo(read.endpoint(), recipe, ANSWER).ifPresent(checks::add);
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

  private MethodSpec reads() {
    Endpoint endpoint = recipe.endpoint();
    TestMethod test = test("succeeds");
    List<CodeBlock> checks = new ArrayList<>(expectations.success(recipe));
    Optional<Argument> id =
        recipe.last().filter(unused -> Route.of(endpoint).lastParameter().isPresent());
    id.ifPresentOrElse(argument -> checks.addAll(identity(argument)), () -> stock(test, checks));
    CodeBlock call = chained(recipe.call(recipe.variables()), checks);
    boolean isJob =
        recipe
            .last()
            .flatMap(Argument::maker)
            .filter(maker -> Caution.documents(maker.producer(), 202))
            .isPresent();
    for (var field : Ids.answer(endpoint).first().properties().entrySet()) {
      List<CodeBlock> unfinished =
          field.getValue().values().stream()
              .map(Json::text)
              .filter(UNFINISHED.asMatchPredicate())
              .map(Literals::text)
              .toList();
      if (isJob && !unfinished.isEmpty()) {
        return test.waiting()
            .line(
                "poll(() -> $L,\n    $S, $L)",
                call,
                field.getKey(),
                CodeBlock.join(unfinished, ", "))
            .build();
      }
    }
    return test.line("$L", call).build();
  }

  /** The checks that a response is about the object that was asked for. */
  private List<CodeBlock> identity(Argument id) {
    List<CodeBlock> checks = new ArrayList<>();
    Endpoint endpoint = recipe.endpoint();
    Optional<Resource> own = resource(id).filter(resource -> resource.items().contains(endpoint));
    own.flatMap(new Ids(recipes.resources())::field)
        .or(() -> Optional.of(FieldPath.ROOT.key(id.parameter().name())))
        .filter(
            path ->
                Ids.answersWith(endpoint, path)
                    && !Fresh.isSecret(path.name(), id.parameter().schema()))
        .ifPresent(
            path ->
                checks.add(
                    CodeBlock.of(
                        "shows($L, $L)",
                        id.variable(),
                        CodeBlock.join(Literals.steps(path), ", "))));
    own.map(Resource::create)
        .filter(creator -> !Caution.documents(creator, 202))
        .flatMap(
            creator -> Expectations.echo(endpoint, recipes.of(creator), recipes.fixture(creator)))
        .ifPresent(checks::add);
    return checks;
  }

  /** Makes two objects for a listing, so that its first and last elements differ. */
  private void stock(TestMethod test, List<CodeBlock> checks) {
    Endpoint list = recipe.endpoint();
    String noun = Nouns.singular(Route.of(list).noun());
    Resource resource =
        Stream.concat(
                recipes.resources().all().stream()
                    .filter(it -> it.list().equals(Optional.of(list))),
                recipes.resources().all().stream()
                    .filter(it -> it.name().equals(noun) && recipe.path().isEmpty()))
            .filter(
                it -> !recipes.isLogin(it.create()) && recipes.of(it.create()).obstacle().isEmpty())
            .findFirst()
            .orElse(null);
    if (resource == null) {
      return;
    }
    Recipe create = recipes.of(resource.create());
    CodeBlock call =
        create.call(
            create
                .argumentsFrom(recipe)
                .orElse(create.path().stream().map(Argument::value).toList()));
    test.line("Answer answer = $L", call).line("$L", call);
    boolean isWhole =
        resource.list().equals(Optional.of(list))
            && !Caution.documents(create.endpoint(), 202)
            && list.parameters().stream()
                .noneMatch(
                    it ->
                        it.in() == In.QUERY
                            && (it.required() || PAGING.matcher(it.name()).matches()));
    new Ids(recipes.resources())
        .field(resource)
        .filter(path -> isWhole && Ids.answersWith(list, FieldPath.ROOT.index(0).key(path.name())))
        .ifPresent(path -> checks.add(CodeBlock.of("lists(answer.id(), $S)", path.name())));
  }

  private Optional<Resource> made() {
    return recipes.resources().createdBy(recipe.endpoint());
  }

  private Optional<Resource> resource(Argument argument) {
    return argument
        .maker()
        .filter(Source::certain)
        .flatMap(maker -> recipes.resources().createdBy(maker.producer()));
  }
}
