package io.antigen.generator.verify;

import io.antigen.processor.check.Contracts.Contract;
import io.antigen.processor.data.Request;
import io.antigen.processor.data.Resource;
import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Position;
import io.antigen.processor.source.Apostl;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Formula;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The usual postconditions, in APOSTL, for one request of an operation that has none. Each is weak
 * enough for a service that tidies values, keeps some fields fixed, pages, or deletes softly.
 */
record Inferred(Wiring wiring, Pool pool) {
  private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z_]\\w*");
  private static final Pattern PAGING =
      Pattern.compile("(?i).*(page|limit|size|offset|cursor|top|skip|count|max|after).*");

  /** A listing of a round length may have been cut off there. */
  private static final int SHORTEST_PAGE = 10;

  /** The contracts of a change or a deletion, by their names. */
  Stream<Map.Entry<String, Contract>> ofChange(Step step, Request request) {
    Endpoint endpoint = step.endpoint();
    Thing thing = pool.subject(step).filter(pool::isAlive).orElse(null);
    if (thing == null || Role.of(endpoint) != Role.MUTATOR) {
      return Stream.empty();
    }
    String own = Endpoint.pathOf(request.target());
    Optional<String> url =
        wiring.route("GET", own).map(unused -> own).or(() -> pool.reading(thing).map(Call::target));
    return url.stream()
        .flatMap(
            at -> endpoint.method().equals("DELETE") ? deleted(thing, at) : updated(request, at));
  }

  private Stream<Map.Entry<String, Contract>> deleted(Thing thing, String url) {
    String gone =
        "previous(response_code(GET @)) == 200 => response_code(GET @) != 200"
            + " || response_body(GET @) != previous(response_body(GET @))";
    return Stream.concat(
        rule("what was deleted is gone", gone.replace("@", url)),
        isListed(thing).stream()
            .flatMap(
                listed ->
                    rule(
                        "what was deleted is not listed",
                        "response_code(GET " + url + ") == 404 => !(" + listed + ")")));
  }

  private Stream<Map.Entry<String, Contract>> updated(Request request, String url) {
    List<String> texts =
        fields(request, url).stream()
            .filter(name -> isFreeText(request.endpoint().body().orElseThrow().schema(), name))
            .toList();
    String before = "previous(response_body(GET " + url + "))";
    String asked = differs("request_body(this)", before, texts);
    String shown = differs("response_body(GET " + url + ")", before, fields(request, url));
    return Stream.concat(
        texts.isEmpty()
            ? Stream.empty()
            : rule(
                "an update shows",
                "previous(response_code(GET " + url + ")) == 200 && (" + asked + ") => " + shown),
        stored(request, url));
  }

  private static boolean isFreeText(Schema body, String name) {
    Shape shape = body.at(FieldPath.ROOT.key(name)).first();
    return shape.type() == Field.Type.STRING
        && shape.values().isEmpty()
        && shape.format().isEmpty();
  }

  private static String differs(String one, String other, List<String> fields) {
    return fields.stream()
        .map(name -> one + "." + name + " != " + other + "." + name)
        .collect(Collectors.joining(" || "));
  }

  /** The contracts of a creation, by their names. */
  Stream<Map.Entry<String, Contract>> ofCreation(Thing thing, Moment after) {
    Stream<Map.Entry<String, Contract>> read =
        pool.reading(thing).map(Call::target).stream()
            .flatMap(
                url ->
                    Stream.concat(
                        rule(
                            "what was created can be read",
                            "response_code(GET " + url + ") == 200"),
                        stored(thing.sent(), url)));
    int length =
        listing(thing).map(after::answer).map(list -> list.body().items().size()).orElse(0);
    return Stream.concat(
        read,
        isListed(thing).stream()
            .filter(unused -> length < SHORTEST_PAGE || length % 5 != 0)
            .flatMap(listed -> rule("what was created is listed", listed)));
  }

  /** What the response says was stored, was stored. */
  private Stream<Map.Entry<String, Contract>> stored(Request request, String url) {
    String template =
        "response_code(GET @) == 200 && response_body(this).# == request_body(this).#"
            + " => response_body(GET @).# == request_body(this).#";
    return fields(request, url).stream()
        .flatMap(
            name ->
                rule(
                    "what was confirmed is stored", template.replace("#", name).replace("@", url)));
  }

  /** The plain fields that were sent, and that the spec says can be read back. */
  private List<String> fields(Request request, String url) {
    Schema shown = wiring.route("GET", url).map(Endpoint::answer).orElse(Schema.ANY);
    return request.body().members().entrySet().stream()
        .filter(field -> !field.getValue().isContainer() && !field.getValue().isNull())
        .map(Map.Entry::getKey)
        .filter(
            name ->
                PLAIN_NAME.matcher(name).matches() && !name.matches("(?i).*(password|secret).*"))
        .filter(
            name ->
                shown
                    .at(new FieldPath.Key(name))
                    .filter(each -> !each.first().writeOnly())
                    .isPresent())
        .toList();
  }

  /** The listing, if the spec gives no reason to think that it leaves anything out. */
  private Optional<Call> listing(Thing thing) {
    return wiring
        .resources
        .createdBy(thing.creator())
        .flatMap(Resource::list)
        .filter(list -> list.parameters().stream().noneMatch(Inferred::narrows))
        .flatMap(list -> thing.call(list, wiring));
  }

  private static boolean narrows(Parameter parameter) {
    return parameter.in() == Parameter.In.QUERY
        && (parameter.required()
            || PAGING.matcher(parameter.name()).matches()
            || !parameter.schema().first().traits().fallback().isNull());
  }

  private Optional<String> isListed(Thing thing) {
    Optional<Json> id = wiring.identity(thing.creator()).flatMap(thing::value);
    String list = listing(thing).map(Call::target).orElse("");
    Schema element =
        wiring
            .route("GET", list)
            .map(Endpoint::answer)
            .flatMap(array -> array.at(new FieldPath.Each()))
            .orElse(Schema.ANY);
    return wiring.idFields(thing.creator()).stream()
        .filter(name -> !list.isEmpty() && id.isPresent() && PLAIN_NAME.matcher(name).matches())
        .filter(name -> element.first().properties().containsKey(name))
        .findFirst()
        .map(
            name ->
                "exists x in response_body(GET "
                    + list
                    + ") :- x."
                    + name
                    + " == "
                    + id.orElseThrow());
  }

  private static Stream<Map.Entry<String, Contract>> rule(String name, String text) {
    Spec.Contract source = new Spec.Contract(text, Position.startOf(Path.of("")));
    return Apostl.read(source, new Diagnostics()).stream()
        .map(
            written -> Map.entry(name, new Contract(source, Formula.stating(written.statement()))));
  }
}
