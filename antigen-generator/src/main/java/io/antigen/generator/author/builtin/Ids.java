package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import io.antigen.processor.data.Carrier;
import io.antigen.processor.data.Need.Source;
import io.antigen.processor.data.Nouns;
import io.antigen.processor.data.Resource;
import io.antigen.processor.data.Resources;
import io.antigen.processor.data.Route;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter.In;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.FieldPath;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where the ids of the objects that a suite makes are found. */
record Ids(Resources resources) {
  /** Where a creator shows the id by which its object is deleted or read; none if it is neither. */
  List<Carrier> of(Endpoint creator) {
    List<Carrier> carriers =
        resources.createdBy(creator).stream()
            .flatMap(made -> Stream.concat(made.delete().stream(), made.items().stream()))
            .flatMap(
                item ->
                    resources.needs(item).stream()
                        .filter(need -> need.slot().in() == In.PATH)
                        .filter(
                            need ->
                                Route.of(item)
                                    .lastParameter()
                                    .equals(Optional.of(need.slot().name()))))
            .flatMap(need -> need.sources().stream())
            .filter(source -> source.producer().equals(creator))
            .findFirst()
            .map(Source::carriers)
            .orElse(List.of());
    // Later carriers are guesses. One of them could name an object that the test did not make.
    boolean isKnown =
        !carriers.isEmpty()
            && (!(carriers.get(0) instanceof Carrier.Field field)
                || answersWith(creator, field.path()));
    return isKnown ? carriers.subList(0, 1) : carriers;
  }

  /** The field in which a resource's own responses show its id. */
  Optional<FieldPath> field(Resource resource) {
    return of(resource.create()).stream()
        .findFirst()
        .flatMap(
            carrier ->
                carrier instanceof Carrier.Sent sent
                    ? Optional.of(sent.slot().path())
                    : carrier instanceof Carrier.Field field
                        ? Optional.of(field.path())
                        : Optional.empty());
  }

  /** The field in which an update shows an id that it may have changed, such as a slug. */
  Optional<FieldPath> renamedBy(Endpoint update, Resource resource) {
    return field(resource)
        .filter(path -> resource.updates().contains(update) && answersWith(update, path))
        .filter(
            path -> Nouns.isDistinctive(path.name()) && !Nouns.words(path.name()).contains("id"));
  }

  /** A value from a fixture. The test is skipped if the fixture lacks it. */
  CodeBlock from(CodeBlock fixture, Source source) {
    Carrier carrier = source.carriers().get(0);
    if (of(source.producer()).stream().findFirst().equals(Optional.of(carrier))) {
      return CodeBlock.of("$L.id()", fixture);
    }
    return carrier instanceof Carrier.Field field
        ? CodeBlock.of("$L.$L", fixture, Literals.call("field", Literals.steps(field.path())))
        : CodeBlock.of(
            "$1L.needed($1L.$2L, $3S)",
            fixture,
            lookUp(source.producer(), carrier),
            "what it made");
  }

  /** The call on an Answer that gives a carrier's value, or null. */
  static CodeBlock lookUp(Endpoint producer, Carrier carrier) {
    if (carrier instanceof Carrier.Field field) {
      return Literals.call(
          promises(producer, field.path()) ? "promised" : "find", Literals.steps(field.path()));
    }
    if (carrier instanceof Carrier.Sent sent) {
      return Literals.call("sent", Literals.steps(sent.slot().path()));
    }
    return carrier instanceof Carrier.Header header
        ? CodeBlock.of("header($S)", header.name())
        : CodeBlock.of("location()");
  }

  /** Whether every success must have a value in this field. */
  static boolean promises(Endpoint endpoint, FieldPath path) {
    Schema answer = endpoint.answer();
    return endpoint.successes().size() == 1
        && IntStream.range(0, path.steps().size())
            .allMatch(
                i ->
                    path.steps().get(i) instanceof FieldPath.Key key
                        && !answer.at(path.prefix(i + 1)).isNullable()
                        && answer.at(path.prefix(i)).shapes().stream()
                            .allMatch(shape -> shape.required().contains(key.name())));
  }

  static boolean answersWith(Endpoint endpoint, FieldPath path) {
    return !endpoint.answer().at(path).isOpen();
  }
}
