package io.antigen.runtime.rule;

import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A world, with an element chosen for each variable. It gives operands their values. */
record Context(World world, Map<String, Reading> variables) {
  Context(World world) {
    this(world, Map.of());
  }

  Context with(String variable, Reading element) {
    Map<String, Reading> more = new HashMap<>(variables);
    more.put(variable, element);
    return new Context(world, more);
  }

  /** The operand's value, or nothing if this world cannot tell. */
  Optional<Reading> read(Operand operand) {
    World.Sent request = world.request();
    if (operand instanceof Operand.Literal literal) {
      return Optional.of(new Reading(literal.value()));
    } else if (operand instanceof Operand.Reference reference) {
      return world.response().map(reply -> new Reading(reference.path().valueIn(reply.body())));
    } else if (operand instanceof Term.Own part) {
      return own(part);
    } else if (operand instanceof Term.Variable variable) {
      return Optional.ofNullable(variables.get(variable.name()));
    } else if (operand instanceof Term.PathParameter parameter) {
      return request.path().values().stream()
          .skip(parameter.index())
          .findFirst()
          .map(Context::text);
    } else if (operand instanceof Term.Named named) {
      return named(named.name());
    } else if (operand instanceof Term.Member member) {
      return member.of() == Term.Own.REQUEST_BODY && request.assigned().contains(member.name())
          ? inResponse(member.name())
          : read(member.of()).map(parent -> parent.member(member.name()));
    } else if (operand instanceof Term.Previous previous) {
      return new Context(world.earlier(), variables)
          .read(previous.of())
          .map(then -> new Reading(then.value()));
    } else if (operand instanceof Term.Sum sum) {
      Optional<Reading> right = read(sum.right());
      return read(sum.left()).flatMap(a -> right.map(b -> add(a.value(), b.value(), sum)));
    }
    Term.Get get = (Term.Get) operand;
    Optional<Address> address = address(get);
    return address.flatMap(world.now()::get).map(reply -> Reading.of(get.part(), reply, address));
  }

  private Optional<Reading> own(Term.Own part) {
    return switch (part) {
      case RESPONSE_CODE, RESPONSE_BODY ->
          world.response().map(reply -> Reading.of(part, reply, Optional.empty()));
      case REQUEST_BODY -> Optional.of(new Reading(world.request().body()));
      case QUERY_PARAM -> Optional.of(new Reading(Json.object(world.request().query())));
    };
  }

  private Optional<Reading> named(String name) {
    World.Sent request = world.request();
    return Optional.ofNullable(request.path().get(name))
        .map(Context::text)
        .or(() -> Optional.ofNullable(request.body().members().get(name)).map(Reading::new))
        .filter(sent -> !sent.value().isNull())
        .or(() -> inResponse(name));
  }

  private Optional<Reading> inResponse(String name) {
    return world.response().map(reply -> reply.body().members().get(name)).map(Reading::new);
  }

  /** A URL with a null in it leads nowhere that the formula could have meant. */
  Optional<Address> address(Term.Get get) {
    List<String> values = new ArrayList<>();
    for (Operand argument : get.arguments()) {
      read(argument)
          .map(Reading::value)
          .filter(value -> !value.isNull() && !value.isContainer() && !value.text().isEmpty())
          .ifPresent(value -> values.add(value.text()));
    }
    return values.size() == get.arguments().size()
        ? Optional.of(new Address(get.url(), values))
        : Optional.empty();
  }

  private static Reading text(String text) {
    return new Reading(Json.string(text));
  }

  private static Reading add(Json left, Json right, Term.Sum sum) {
    Function<Json, Optional<Scale>> number =
        value -> Scale.of(value).filter(scale -> scale.dimension() == Scale.Dimension.NUMBER);
    return new Reading(
        number
            .apply(left)
            .map(Scale::position)
            .flatMap(
                a ->
                    number
                        .apply(right)
                        .map(b -> sum.subtracts() ? a.subtract(b.position()) : a.add(b.position())))
            .map(total -> Json.parse(total.toPlainString()))
            .orElse(Json.NULL));
  }
}
