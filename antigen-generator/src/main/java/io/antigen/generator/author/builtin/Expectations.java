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
    List<Response> redirects =
        endpoint.responses().stream()
            .filter(each -> each.status() / 100 == 3 && each.status() != 304)
            .toList();
    boolean onlyRedirects =
        !redirects.isEmpty() && endpoint.responses().stream().noneMatch(Response::isSuccess);
    checks.addAll(documented(recipe, onlyRedirects ? redirects : endpoint.successes()));
    return checks;
  }

  /** The answer is one of these, with its schema and its required headers. */
  List<CodeBlock> documented(Recipe recipe, List<Response> responses) {
    List<CodeBlock> checks = new ArrayList<>();
    List<CodeBlock> statuses = responses.stream().map(Expectations::status).toList();
    checks.add(
        Literals.call(
            "hasStatus", statuses.isEmpty() ? List.of(CodeBlock.of("ANY_2XX")) : statuses));
    Map<CodeBlock, CodeBlock> checkers = new LinkedHashMap<>();
    for (Response response : responses) {
      Schema schema = response.schema();
      // A default response that stands beside no success describes the errors as often as not.
      if (schema != null
          && response.status() != 0
          && response.status() != 204
          && !recipe.endpoint().method().equals("HEAD")) {
        String name = recipe.method() + (response.isSuccess() ? " response" : " refusal");
        checkers.put(status(response), schemas.checker(schema, name));
      }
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

  private static CodeBlock status(Response response) {
    return response.code().matches("[1-5]\\d\\d")
        ? CodeBlock.of("$L", response.status())
        : CodeBlock.of("ANY_$LXX", Math.max(2, response.status() / 100));
  }

  /** The check that a reader's response repeats a write, if it has most of the write's fields. */
  static Optional<CodeBlock> echo(Endpoint reader, Recipe writer, CodeBlock write) {
    Set<String> sent = writer.sample().body().members().keySet();
    Schema answer = Ids.answer(reader);
    if (sent.isEmpty() || writer.endpoint().body().filter(Endpoint.Body::isJson).isEmpty()) {
      return Optional.empty();
    }
    return Stream.concat(
            Stream.of(FieldPath.ROOT),
            answer.first().properties().keySet().stream()
                .filter(name -> name.equals("data") || answer.first().properties().size() == 1)
                .map(FieldPath.ROOT::key))
        .filter(
            path ->
                2 * sent.stream().filter(answer.at(path).first().properties()::containsKey).count()
                    >= sent.size())
        .findFirst()
        .map(
            path ->
                Literals.call(
                    "echoes",
                    Stream.concat(Stream.of(write), Literals.steps(path).stream()).toList()));
  }
}
