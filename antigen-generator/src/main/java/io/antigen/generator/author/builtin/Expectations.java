package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Endpoint.Response;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.FieldPath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a test asks of an Answer, as calls on it. */
record Expectations(SchemasClass schemas) {
  /** These refuse a valid request for a reason that lies in the service's state. */
  private static final Set<Integer> UNMET = Set.of(402, 403, 409, 412, 423, 428);

  /** A call with its checks, each on a line. */
  static CodeBlock chained(CodeBlock call, List<CodeBlock> checks) {
    CodeBlock.Builder code = CodeBlock.builder().add("$L$>$>", call);
    checks.forEach(check -> code.add("\n.$L", check));
    return code.add("$<$<").build();
  }

  /** The checks of a valid call. */
  List<CodeBlock> success(Recipe recipe) {
    List<CodeBlock> checks = preconditions(recipe);
    checks.addAll(documented(recipe, successes(recipe.endpoint())));
    return checks;
  }

  /**
   * The same for a further test of an operation. Its first test pins the status, so a 201 in place
   * of a 200 is one finding, and the body is still checked.
   */
  List<CodeBlock> anySuccess(Recipe recipe) {
    List<Response> successes = successes(recipe.endpoint());
    if (successes.size() != 1 || !successes.get(0).isSuccess()) {
      return success(recipe);
    }
    List<CodeBlock> checks = preconditions(recipe);
    checks.add(CodeBlock.of("hasStatus(ANY_2XX)"));
    checker(recipe, successes.get(0))
        .ifPresent(it -> checks.add(CodeBlock.of("matchesIfPresent($L)", it)));
    return checks;
  }

  private static List<CodeBlock> preconditions(Recipe recipe) {
    Endpoint endpoint = recipe.endpoint();
    List<CodeBlock> checks = new ArrayList<>();
    if (!recipe.doubts().isEmpty()) {
      checks.add(CodeBlock.of("skipOn(ANY_4XX, $S)", recipe.doubts().get(0)));
    } else if (!Caution.onlyReads(endpoint) || endpoint.isSecured()) {
      UNMET.stream()
          .sorted()
          .filter(status -> Caution.documents(endpoint, status))
          .forEach(
              status ->
                  checks.add(
                      CodeBlock.of(
                          "skipOn($L, $S)",
                          status,
                          "The spec allows this, and shows no way to avoid it.")));
    }
    return checks;
  }

  private static List<Response> successes(Endpoint endpoint) {
    List<Response> redirects =
        endpoint.responses().stream()
            .filter(each -> each.status() / 100 == 3 && each.status() != 304)
            .toList();
    boolean onlyRedirects =
        !redirects.isEmpty() && endpoint.responses().stream().noneMatch(Response::isSuccess);
    return onlyRedirects ? redirects : endpoint.successes();
  }

  /** The answer is one of these, with its schema and its required headers. */
  List<CodeBlock> documented(Recipe recipe, List<Response> responses) {
    List<CodeBlock> checks = new ArrayList<>();
    checks.add(hasStatus(responses));
    Map<CodeBlock, CodeBlock> checkers = new LinkedHashMap<>();
    for (Response response : responses) {
      checker(recipe, response).ifPresent(checker -> checkers.put(status(response), checker));
    }
    if (checkers.size() == responses.size() && checkers.values().stream().distinct().count() == 1) {
      checks.add(CodeBlock.of("matches($L)", checkers.values().iterator().next()));
    } else {
      checkers.forEach(
          (status, checker) -> checks.add(CodeBlock.of("matches($L, $L)", status, checker)));
    }
    if (responses.size() == 1) {
      responses.get(0).headers().stream()
          .filter(Parameter::required)
          .forEach(header -> checks.add(CodeBlock.of("hasHeader($S)", header.name())));
    }
    return checks;
  }

  static CodeBlock hasStatus(List<Response> responses) {
    List<CodeBlock> statuses = responses.stream().map(Expectations::status).toList();
    return Literals.call(
        "hasStatus", statuses.isEmpty() ? List.of(CodeBlock.of("ANY_2XX")) : statuses);
  }

  private Optional<CodeBlock> checker(Recipe recipe, Response response) {
    // A default response that stands beside no success describes the errors as often as not.
    boolean hasBody =
        response.status() != 0
            && response.status() != 204
            && !recipe.endpoint().method().equals("HEAD");
    return Optional.ofNullable(response.schema())
        .filter(unused -> hasBody)
        .map(
            schema ->
                schemas.checker(
                    schema, response.isSuccess() ? recipe.method() + " response" : "refusal"));
  }

  private static CodeBlock status(Response response) {
    return response.code().matches("[1-5]\\d\\d")
        ? CodeBlock.of("$L", response.status())
        : CodeBlock.of("ANY_$LXX", Math.max(2, response.status() / 100));
  }

  /** The check that a reader's response repeats a write, if it has most of the write's fields. */
  static Optional<CodeBlock> echo(
      Endpoint reader, Recipe writer, String method, CodeBlock... write) {
    Set<String> sent = writer.sample().body().members().keySet();
    Schema answer = reader.answer();
    if (sent.isEmpty() || writer.endpoint().body().filter(Endpoint.Body::isJson).isEmpty()) {
      return Optional.empty();
    }
    return Stream.concat(
            Stream.of(FieldPath.ROOT),
            answer.first().properties().keySet().stream()
                .filter(
                    name ->
                        name.matches("data|result|payload")
                            || answer.first().properties().size() == 1)
                .map(FieldPath.ROOT::key))
        .filter(
            path ->
                2 * sent.stream().filter(answer.at(path).first().properties()::containsKey).count()
                    >= sent.size())
        .findFirst()
        .map(
            path ->
                Literals.call(
                    method,
                    Stream.concat(Stream.of(write), Literals.steps(path).stream()).toList()));
  }
}
