package io.antigen.generator.author.builtin;

import static io.antigen.generator.author.builtin.Expectations.chained;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.antigen.generator.author.builtin.Recipe.Argument;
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

/** The test of a valid call of an operation that changes nothing. */
record ReadTest(Recipes recipes, Expectations expectations, Recipe recipe) {
  private static final Pattern UNFINISHED =
      Pattern.compile(
          "(?i)running|pending|queued|processing|in.?progress|started|accepted|waiting|scheduled|created|new|submitted");
  private static final Pattern PAGING =
      Pattern.compile("(?i).*(page|limit|offset|size|cursor|count|top|skip|max|after|before).*");

  MethodSpec write() {
    Endpoint endpoint = recipe.endpoint();
    TestMethod test = new TestMethod(recipes.names(), recipe, "succeeds").declaring(recipe);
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
    for (var field : endpoint.answer().first().properties().entrySet()) {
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
    Optional<Resource> own =
        recipes.resourceOf(id).filter(resource -> resource.items().contains(endpoint));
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
            creator ->
                Expectations.echo(
                    endpoint, recipes.of(creator), "echoes", recipes.fixture(creator)))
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
    boolean isWhole =
        resource.list().equals(Optional.of(list))
            && !Caution.documents(create.endpoint(), 202)
            && list.parameters().stream()
                .noneMatch(
                    it ->
                        it.in() == In.QUERY
                            && (it.required() || PAGING.matcher(it.name()).matches()));
    Optional<FieldPath> id =
        new Ids(recipes.resources())
            .field(resource)
            .filter(
                path -> isWhole && Ids.answersWith(list, FieldPath.ROOT.index(0).key(path.name())));
    test.line(id.isPresent() ? "Answer answer = $L" : "$L", call).line("$L", call);
    id.ifPresent(path -> checks.add(CodeBlock.of("lists(answer.id(), $S)", path.name())));
  }
}
