package io.antigen.generator.author.builtin;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.antigen.processor.data.Carrier;
import io.antigen.processor.data.Resource;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter.In;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes Operations: a method for each call, for each valid body, and for each fixture. */
record OperationsClass(Recipes recipes, Signing signing, String packageName) {
  static final ClassName REQUEST =
      ClassName.get("io.restassured.specification", "RequestSpecification");

  /** To be called once the tests have asked for their fixtures. */
  TypeSpec type(List<Endpoint> endpoints) {
    List<MethodSpec> methods = new ArrayList<>();
    for (Endpoint endpoint : endpoints) {
      Recipe recipe = recipes.of(endpoint);
      if (recipe.obstacle().isEmpty()) {
        methods.add(operation(recipe));
        recipe.body().ifPresent(body -> methods.add(body(recipe, body)));
      }
    }
    return TypeSpec.classBuilder("Operations")
        .addJavadoc("The API's operations. Whatever they create is removed after the test.\n")
        .addModifiers(Modifier.ABSTRACT)
        .superclass(ClassName.get(packageName, "Scenario"))
        .addMethods(
            recipes.fixtures().entrySet().stream()
                .filter(fixture -> recipes.of(fixture.getKey()).obstacle().isEmpty())
                .map(fixture -> fixture(recipes.of(fixture.getKey()), fixture.getValue()))
                .toList())
        .addMethods(signing.methods())
        .addMethods(methods)
        .build();
  }

  private MethodSpec fixture(Recipe recipe, String name) {
    MethodSpec.Builder method = MethodSpec.methodBuilder(name).returns(answerType());
    recipe.path().forEach(it -> method.addCode("Object $L = $L;\n", it.variable(), it.value()));
    method.addCode("return once($S, () -> $L)", name, recipe.call(recipe.variables()));
    if (Caution.mayFindExisting(recipe.endpoint())) {
      method.addCode(
          "\n    .skipOn(200, $S)", "The object was there before, so it is not the test's.");
    }
    return method.addCode(";\n").build();
  }

  private static MethodSpec body(Recipe recipe, Recipe.Body body) {
    MethodSpec.Builder method = MethodSpec.methodBuilder(body.method()).returns(Object.class);
    body.repeats().forEach(i -> method.addParameter(Object.class, recipe.path().get(i).variable()));
    return method.addCode("return $L;\n", body.value()).build();
  }

  private MethodSpec operation(Recipe recipe) {
    Endpoint endpoint = recipe.endpoint();
    MethodSpec.Builder method = MethodSpec.methodBuilder(recipe.method()).returns(answerType());
    recipe.path().forEach(argument -> method.addParameter(Object.class, argument.variable()));
    recipe.body().ifPresent(unused -> method.addParameter(Object.class, "body"));
    boolean hasQuery = endpoint.parameters().stream().anyMatch(each -> each.in() == In.QUERY);
    if (hasQuery) {
      method.addParameter(Object[].class, "query").varargs();
    }
    method.addCode(
        "$T request = $L;\n",
        REQUEST,
        withBody(endpoint, CodeBlock.of(hasQuery ? "request(query)" : "request()")));
    recipe
        .pairs()
        .forEach(
            (slot, pair) -> {
              if (slot.in() != In.QUERY && !pair.isEmpty()) {
                method.addCode(headerOrCookie(endpoint, slot, CodeBlock.join(pair, ", ")));
              }
            });
    method.addCode(signing.before(endpoint));
    CodeBlock after = CodeBlock.of("$L$L", signing.after(endpoint), bookkeeping(recipe));
    method.addCode(
        "$L new Answer($S, $L,$Wrequest.$L);\n",
        after.toString().isEmpty() ? "return" : "Answer answer =",
        endpoint,
        recipe.body().isPresent() ? "body" : "null",
        Literals.call(
            endpoint.method().toLowerCase(Locale.ROOT),
            Stream.concat(Stream.of(Literals.text(endpoint.path())), recipe.variables().stream())
                .toList()));
    return method.addCode(after.toString().isEmpty() ? "$L" : "$Lreturn answer;\n", after).build();
  }

  /** A header that the user has set wins. A call without credentials sends no secret one. */
  private static CodeBlock headerOrCookie(Endpoint endpoint, Slot slot, CodeBlock pair) {
    if (slot.in() != In.HEADER) {
      return CodeBlock.of("request.cookies($L);\n", pair);
    }
    boolean isSecret = Fresh.isSecret(slot.name(), slot.schema(endpoint));
    return CodeBlock.builder()
        .beginControlFlow(isSecret ? "if (lacks($S))" : "if (!sends($S))", slot.name())
        .add("request.headers($L);\n", pair)
        .endControlFlow()
        .build();
  }

  private static CodeBlock withBody(Endpoint endpoint, CodeBlock request) {
    Endpoint.Body body = endpoint.body().orElse(null);
    if (body == null) {
      // RestAssured would otherwise announce a form.
      return CodeBlock.of(
          endpoint.method().matches("POST|PUT|PATCH") ? "$L.noContentType()" : "$L", request);
    }
    if (body.isForm()) {
      return CodeBlock.of("withForm($L, body)", request);
    }
    if (!body.isMultipart()) {
      return CodeBlock.of(
          "$L($L, $S, body)", body.isJson() ? "withJson" : "withText", request, body.contentType());
    }
    List<CodeBlock> arguments = new ArrayList<>(List.of(request, CodeBlock.of("body")));
    body.schema().first().properties().entrySet().stream()
        .filter(part -> part.getValue().first().format().equals("binary"))
        .forEach(part -> arguments.add(Literals.text(part.getKey())));
    return Literals.call("withParts", arguments);
  }

  /** Notes what a call has made, renamed or deleted. */
  private CodeBlock bookkeeping(Recipe recipe) {
    Endpoint endpoint = recipe.endpoint();
    Ids ids = new Ids(recipes.resources());
    if (endpoint.method().equals("DELETE")) {
      return CodeBlock.builder()
          .beginControlFlow("if (answer.isSuccess())")
          .add("removed($L);\n", label(recipe, recipe.variables()))
          .endControlFlow()
          .build();
    }
    Optional<Resource> made = recipes.resources().createdBy(endpoint);
    if (made.isPresent()) {
      return identify(recipe, made.get(), ids.of(endpoint));
    }
    return recipe
        .last()
        .flatMap(recipes::resourceOf)
        .flatMap(
            resource ->
                ids.renamedBy(endpoint, resource)
                    .map(path -> identify(recipe, resource, List.of(new Carrier.Field(path)))))
        .orElse(CodeBlock.of(""));
  }

  private CodeBlock identify(Recipe recipe, Resource resource, List<Carrier> carriers) {
    if (carriers.isEmpty()) {
      return CodeBlock.of("");
    }
    CodeBlock identified =
        Literals.call(
            "answer.identifiedBy",
            carriers.stream().map(carrier -> candidate(recipe, carrier)).toList());
    Optional<CodeBlock> removal =
        resource.items().stream()
            .filter(item -> item.method().equals("DELETE"))
            .map(recipes::of)
            .flatMap(
                delete ->
                    delete.argumentsFrom(recipe, CodeBlock.of("answer.id()")).stream()
                        .map(
                            arguments ->
                                CodeBlock.of(
                                    "removeLater($L,$W() -> $L);\n",
                                    label(delete, arguments),
                                    delete.call(arguments))))
            .findFirst();
    return removal.isEmpty()
        ? CodeBlock.of("$L;\n", identified)
        : CodeBlock.builder()
            .beginControlFlow(
                Caution.mayFindExisting(recipe.endpoint())
                    ? "if ($L && !answer.is(200))"
                    : "if ($L)",
                identified)
            .add(removal.get())
            .endControlFlow()
            .build();
  }

  private static CodeBlock candidate(Recipe recipe, Carrier carrier) {
    return recipe.path().stream()
        .filter(
            argument ->
                carrier instanceof Carrier.Sent sent
                    && sent.slot().in() == In.PATH
                    && sent.slot().name().equals(argument.parameter().name()))
        .findFirst()
        .map(argument -> CodeBlock.of("$L", argument.variable()))
        .orElseGet(() -> CodeBlock.of("answer.$L", Ids.lookUp(recipe.endpoint(), carrier)));
  }

  /** What tells one object to be removed from another. */
  private static CodeBlock label(Recipe delete, List<CodeBlock> arguments) {
    return CodeBlock.of("$S + $L", delete.method(), Literals.call("array", arguments));
  }

  private ClassName answerType() {
    return ClassName.get(packageName, "Answer");
  }
}
