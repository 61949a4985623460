package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import io.antigen.processor.data.Need.Source;
import io.antigen.processor.data.Request;
import io.antigen.processor.data.Route;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter;
import io.antigen.runtime.json.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How the suite calls one operation.
 *
 * @param method its name in the class Operations
 * @param sample the request as the spec suggests it, before anything is filled in at run time
 * @param pairs the required parameters outside the path: names and values, in turn
 * @param filled the places in the body that take their values from other calls or from the user
 * @param doubts why the service may rightly refuse the call
 * @param obstacle why the suite must not make the call
 */
record Recipe(
    String method,
    Request sample,
    List<Argument> path,
    Map<Slot, List<CodeBlock>> pairs,
    Optional<Body> body,
    Set<FieldPath> filled,
    List<String> doubts,
    Optional<String> obstacle) {

  /**
   * A path parameter.
   *
   * @param maker the call that creates the object, if the test makes its own
   * @param isNew whether the value is made up afresh on each run
   */
  record Argument(
      String variable,
      Parameter parameter,
      CodeBlock value,
      Optional<Source> maker,
      boolean isNew) {}

  /**
   * The method that builds a valid body.
   *
   * @param repeats the positions of the path's arguments that it takes
   */
  record Body(String method, List<Integer> repeats, CodeBlock value) {}

  Endpoint endpoint() {
    return sample.endpoint();
  }

  /** The path's arguments, by the names under which tests and methods hold them. */
  List<CodeBlock> variables() {
    return path.stream().map(argument -> CodeBlock.of("$L", argument.variable())).toList();
  }

  Optional<Argument> last() {
    return path.stream().reduce((earlier, later) -> later);
  }

  CodeBlock validBody(List<CodeBlock> arguments) {
    return body.map(
            it -> Literals.call(it.method(), it.repeats().stream().map(arguments::get).toList()))
        .orElse(CodeBlock.of("null"));
  }

  /** A valid call with these arguments in its path. */
  CodeBlock call(List<CodeBlock> arguments) {
    return call(arguments, validBody(arguments), pairs);
  }

  CodeBlock call(List<CodeBlock> arguments, CodeBlock sent, Map<Slot, List<CodeBlock>> parameters) {
    List<CodeBlock> all = new ArrayList<>(arguments);
    body.ifPresent(unused -> all.add(sent));
    parameters.forEach(
        (slot, pair) -> {
          if (slot.in() == Parameter.In.QUERY) {
            all.addAll(pair);
          }
        });
    return Literals.call(method, all);
  }

  /** The arguments for this operation's path that a test of another one holds, then these. */
  Optional<List<CodeBlock>> argumentsFrom(Recipe other, CodeBlock... own) {
    int shared = path.size() - own.length;
    boolean fits =
        obstacle.isEmpty()
            && shared >= 0
            && shared <= other.path.size()
            && IntStream.range(0, shared).allMatch(i -> collection(i).equals(other.collection(i)));
    if (!fits) {
      return Optional.empty();
    }
    List<CodeBlock> arguments = new ArrayList<>(other.variables().subList(0, shared));
    arguments.addAll(List.of(own));
    return Optional.of(arguments);
  }

  private String collection(int position) {
    return Route.of(endpoint()).before(path.get(position).parameter().name()).shape();
  }
}
