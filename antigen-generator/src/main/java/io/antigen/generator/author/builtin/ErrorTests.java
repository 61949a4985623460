package io.antigen.generator.author.builtin;

import static io.antigen.generator.author.builtin.Expectations.chained;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.antigen.generator.author.builtin.Recipe.Argument;
import io.antigen.processor.data.Invalid;
import io.antigen.processor.data.Nouns;
import io.antigen.processor.data.Resource;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Endpoint.Response;
import io.antigen.processor.source.Parameter.In;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tests of the refusals that an operation documents. */
record ErrorTests(Recipes recipes, Expectations expectations, Recipe recipe) {
  private static final Pattern DUPLICATE = Pattern.compile("(?is).*(already|exists|duplicate).*");

  List<MethodSpec> write() {
    return Stream.of(
            invalid().stream(), missing().stream(), repeated().stream(), unauthorized().stream())
        .flatMap(tests -> tests)
        .map(TestMethod::build)
        .toList();
  }

  /** The documented responses with these statuses. */
  static List<Response> responses(Endpoint endpoint, int... statuses) {
    return endpoint.responses().stream()
        .filter(
            response ->
                IntStream.of(statuses).anyMatch(status -> response.code().equals("" + status)))
        .toList();
  }

  /** One test for each kind of constraint, in the first place that has it. */
  private List<TestMethod> invalid() {
    Endpoint endpoint = recipe.endpoint();
    List<Response> exact = responses(endpoint, 400, 422);
    List<Response> refusals =
        exact.isEmpty()
            ? endpoint.responses().stream().filter(it -> it.code().equalsIgnoreCase("4XX")).toList()
            : exact;
    Set<String> kinds = new HashSet<>();
    List<TestMethod> tests = new ArrayList<>();
    for (Invalid invalid : Invalid.of(recipe.sample())) {
      Slot slot = invalid.slot();
      boolean isFree = slot.in() != In.BODY || Variation.isFree(recipe, slot.path());
      // A login with a field missing may count as a failed attempt, and lock the account.
      if (isFree
          && !refusals.isEmpty()
          && !recipes.isLogin(endpoint)
          && kinds.add(slot.in() + invalid.constraint())) {
        String claim =
            invalid.value() == null
                ? "refuses a missing " + slot.name()
                : "refuses " + slot.name() + " against its " + invalid.constraint();
        tests.add(refuses(test(claim).declaring(recipe), broken(invalid), refusals));
      }
    }
    return tests;
  }

  private CodeBlock broken(Invalid invalid) {
    CodeBlock body = recipe.validBody(recipe.variables());
    Map<Slot, List<CodeBlock>> pairs = new LinkedHashMap<>(recipe.pairs());
    Optional<Json> value = Optional.ofNullable(invalid.value());
    if (value.filter(Json::isContainer).isPresent()) {
      CodeBlock at = Literals.call("at", Literals.steps(invalid.slot().path()));
      body = CodeBlock.of("withLength($L, $L, $L)", body, at, value.get().items().size());
    } else if (invalid.slot().in() == In.BODY) {
      body = new Variation("", Map.of(invalid.slot().path(), value), false).applyTo(body);
    } else {
      pairs.put(
          invalid.slot(),
          value.stream()
              .flatMap(it -> Stream.of(invalid.slot().name(), it.text()))
              .map(Literals::text)
              .toList());
    }
    return recipe.call(recipe.variables(), body, pairs);
  }

  /** A read takes a made-up id. A write takes that of a deleted object, which is nobody's. */
  private Optional<TestMethod> missing() {
    List<Response> refusals = responses(recipe.endpoint(), 404, 410);
    Argument id = recipe.last().orElse(null);
    if (refusals.isEmpty() || id == null || id.isNew()) {
      return Optional.empty();
    }
    CodeBlock call = recipe.call(recipe.variables());
    if (Caution.onlyReads(recipe.endpoint())) {
      Json usual = recipe.sample().at(Slot.of(id.parameter())).orElseThrow();
      return Fresh.unused(id.parameter().schema(), usual)
          .filter(unused -> !Fresh.isSecret(id.parameter().name(), id.parameter().schema()))
          .map(
              unknown ->
                  refuses(
                      test("refuses an unknown " + id.parameter().name())
                          .declaring(recipe, recipe.path().size() - 1)
                          .line("Object $L = $L", id.variable(), unknown),
                      call,
                      refusals));
    }
    // A PUT that documents 201 makes the object again.
    return recipes
        .resourceOf(id)
        .filter(
            resource ->
                !(resource.items().contains(recipe.endpoint())
                    && Caution.documents(recipe.endpoint(), 201)))
        .flatMap(Resource::delete)
        .filter(delete -> !Caution.documents(delete, 202))
        .map(recipes::of)
        .flatMap(
            delete ->
                delete.argumentsFrom(recipe, CodeBlock.of("$L", id.variable())).map(delete::call))
        .map(
            deletion ->
                refuses(
                    test("refuses a deleted " + id.parameter().name())
                        .declaring(recipe)
                        .line("once($S, () -> $L)", "deletion", deletion),
                    call,
                    refusals));
  }

  private Optional<TestMethod> repeated() {
    List<Response> refusals = responses(recipe.endpoint(), 409);
    if (refusals.isEmpty()
        || !recipe.endpoint().method().equals("POST")
        || recipes.isLogin(recipe.endpoint())) {
      return Optional.empty();
    }
    TestMethod test = test("refuses a repeat").declaring(recipe);
    recipe
        .body()
        .ifPresent(unused -> test.line("Object body = $L", recipe.validBody(recipe.variables())));
    CodeBlock call = recipe.call(recipe.variables(), CodeBlock.of("body"), recipe.pairs());
    test.line("once($S, () -> $L)", "first", call);
    List<CodeBlock> checks = new ArrayList<>(expectations.documented(recipe, refusals));
    if (!DUPLICATE.matcher(refusals.get(0).description()).matches()) {
      checks.add(
          0, CodeBlock.of("skipOn(ANY_2XX, $S)", "The spec does not say what causes its 409."));
    }
    return Optional.of(test.line("$L", chained(call, checks)));
  }

  private Optional<TestMethod> unauthorized() {
    Endpoint endpoint = recipe.endpoint();
    List<Response> refusals = responses(endpoint, 401);
    if (refusals.isEmpty() || !(endpoint.isSecured() || recipes.isLogin(endpoint))) {
      return Optional.empty();
    }
    CodeBlock call = CodeBlock.of("signedOut(() -> $L)", recipe.call(recipe.variables()));
    if (recipes.isLogin(endpoint)) {
      // An account that does not exist cannot be locked out.
      CodeBlock stranger =
          Literals.of(
              recipe.sample().body(),
              FieldPath.ROOT,
              (path, value) -> stranger(Slot.body(path), value));
      call = recipe.call(recipe.variables(), stranger, recipe.pairs());
    }
    TestMethod test =
        test(
            recipes.isLogin(endpoint)
                ? "refuses a stranger"
                : "refuses a call without credentials");
    return Optional.of(
        test.declaring(recipe)
            .line("$L", chained(call, expectations.documented(recipe, refusals))));
  }

  private Optional<CodeBlock> stranger(Slot slot, Json value) {
    var schema = slot.schema(recipe.endpoint());
    if (value.isContainer()) {
      return Optional.empty();
    }
    return Fresh.isSecret(slot.name(), schema)
        ? Optional.of(Fresh.secret(slot.name(), schema))
        : Fresh.like(schema, value)
            .filter(unused -> Nouns.isDistinctive(slot.name()) || slot.name().equals("user"));
  }

  private TestMethod refuses(TestMethod test, CodeBlock call, List<Response> refusals) {
    List<CodeBlock> checks = new ArrayList<>(expectations.documented(recipe, refusals));
    if (!recipe.doubts().isEmpty()
        && refusals.stream().noneMatch(response -> response.status() == 404)) {
      checks.add(0, CodeBlock.of("skipOn(404, $S)", recipe.doubts().get(0)));
    }
    return test.line("$L", chained(call, checks));
  }

  private TestMethod test(String claim) {
    return new TestMethod(recipes.names(), recipe, claim);
  }
}
