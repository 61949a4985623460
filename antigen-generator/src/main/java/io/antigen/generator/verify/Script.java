package io.antigen.generator.verify;

import io.antigen.generator.service.Service;
import io.antigen.processor.data.Carrier;
import io.antigen.processor.data.Need;
import io.antigen.processor.data.Route;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes a sequence as curl commands. Ids that the server assigns go through shell variables. */
final class Script {
  /** A value that an earlier command's answer gives, and the jq filter that finds it there. */
  private record Variable(String name, Thing thing, Json value, String filter) {
    String token() {
      return "ANTIGEN" + name + "X";
    }
  }

  private final Wiring wiring;
  private final Service service;
  private final List<Outcome> way;
  private final Map<String, Variable> variables = new LinkedHashMap<>();

  Script(Wiring wiring, Service service, List<Outcome> way) {
    this.wiring = wiring;
    this.service = service;
    this.way = way;
  }

  /** The steps, then the GETs that show the failure. */
  List<String> lines(List<String> looks) {
    List<String> commands = new ArrayList<>();
    for (Outcome outcome : way) {
      commands.add(
          curl(Call.of(outcome.step().request(wiring, this::value).orElse(outcome.request()))));
    }
    List<String> gets =
        looks.stream().map(look -> curl(Call.get(withVariables(look))) + " -i").toList();
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < way.size(); i++) {
      int step = way.get(i).step().number();
      List<Variable> own =
          variables.values().stream().filter(each -> each.thing.step() == step).toList();
      String said =
          "  # " + (way.get(i).answer().status() > 0 ? way.get(i).answer().status() : "no answer");
      if (own.isEmpty()) {
        lines.add(commands.get(i) + (i == way.size() - 1 ? " -i" : "") + said);
      } else {
        lines.add("answer=$(" + commands.get(i) + ")" + said);
        own.forEach(
            each ->
                lines.add(
                    each.name + "=$(printf %s \"$answer\" | jq -rc " + quoted(each.filter) + ")"));
      }
    }
    return Stream.concat(lines.stream(), gets.stream()).map(service::redact).toList();
  }

  private Stream<Thing> things() {
    return way.stream().flatMap(outcome -> outcome.made().stream());
  }

  private Optional<Json> value(Step.Reference reference) {
    return things()
        .filter(thing -> thing.step() == reference.step())
        .findFirst()
        .flatMap(
            thing ->
                variable(thing, reference.source())
                    .map(variable -> Json.string(variable.token()))
                    .or(() -> thing.value(reference.source())));
  }

  private Optional<Variable> variable(Thing thing, Need.Source source) {
    Answer answer = thing.answer();
    for (Carrier carrier : source.carriers()) {
      Optional<Json> value = carrier.find(thing.sent(), answer.body(), answer.headers());
      if (value.isPresent()) {
        if (!(carrier instanceof Carrier.Field field)
            || field
                .path()
                .find(thing.sent().body())
                .map(Json::text)
                .equals(value.map(Json::text))) {
          break;
        }
        String filter = filter(field.path());
        return Optional.of(
            variables.computeIfAbsent(
                thing.step() + filter,
                key -> new Variable("v" + (variables.size() + 1), thing, value.get(), filter)));
      }
    }
    return Optional.empty();
  }

  /** jq takes a bare key only if it is an identifier. */
  static String filter(FieldPath path) {
    StringBuilder filter = new StringBuilder();
    for (FieldPath.Step step : path.steps()) {
      if (step instanceof FieldPath.Key key) {
        filter
            .append('.')
            .append(key.name().matches("[A-Za-z_]\\w*") ? key.name() : Json.string(key.name()));
      } else if (step instanceof FieldPath.Index index) {
        filter.append(filter.isEmpty() ? ".[" : "[").append(index.position()).append(']');
      }
    }
    return filter.isEmpty() ? "." : filter.toString();
  }

  /** Two kinds of object can have the same id, and then the segment before it tells which. */
  private String withVariables(String target) {
    String[] segments = target.split("/", -1);
    for (int i = 1; i < segments.length; i++) {
      String segment = segments[i];
      String noun = segments[i - 1];
      segments[i] =
          things()
              .filter(
                  thing ->
                      wiring
                          .identity(thing.creator())
                          .flatMap(thing::value)
                          .filter(id -> id.text().equals(segment))
                          .isPresent())
              .filter(thing -> Route.of(thing.creator()).noun().equals(noun))
              .findFirst()
              .flatMap(thing -> variable(thing, wiring.identity(thing.creator()).orElseThrow()))
              .map(Variable::token)
              .orElse(segment);
    }
    return String.join("/", segments);
  }

  private String curl(Call call) {
    StringBuilder line = new StringBuilder("curl -s");
    // With a body and no method, curl would send a POST.
    line.append(
        call.method().equals("GET") && call.payload().isEmpty() ? "" : " -X " + call.method());
    line.append(' ').append(quoted(service.baseUrl() + call.target()));
    for (String name : service.headers().keySet()) {
      String variable = name.toUpperCase(Locale.ROOT).replaceAll("\\W", "_");
      line.append(" -H ").append(quoted(name + ": ")).append("\"$").append(variable).append('"');
    }
    call.headers()
        .forEach((name, value) -> line.append(" -H ").append(quoted(name + ": " + value)));
    call.payload().ifPresent(body -> line.append(" --data-raw ").append(quoted(body)));
    String text = line.toString();
    for (Variable variable : variables.values()) {
      String use = "'\"$" + variable.name + "\"'";
      boolean isText = variable.value.kind() == Json.Kind.STRING;
      text =
          (isText ? text : text.replace('"' + variable.token() + '"', use))
              .replace(variable.token(), use);
    }
    return text.replace("\"'' ", "\" ").replaceFirst("\"''$", "\"");
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
