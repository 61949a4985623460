package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.Optional;

/**
 * An operand's value.
 *
 * @param place where in a response it was read, if it was
 */
record Reading(Json value, Optional<Place> place) {
  /** What was read of a place. */
  enum Aspect {
    VALUE,
    LENGTH,
    STATUS
  }

  /**
   * A place that a fault can change.
   *
   * @param address empty in the response that the formula is about
   */
  record Place(Reply reply, Optional<Address> address, FieldPath path, Aspect aspect) {
    Place at(FieldPath other, Aspect read) {
      return new Place(reply, address, other, read);
    }
  }

  Reading(Json value) {
    this(value, Optional.empty());
  }

  static Reading of(Term.Own part, Reply reply, Optional<Address> address) {
    boolean isCode = part == Term.Own.RESPONSE_CODE;
    return new Reading(
        isCode ? Json.number(reply.status()) : reply.body(),
        Optional.of(
            new Place(reply, address, FieldPath.ROOT, isCode ? Aspect.STATUS : Aspect.VALUE)));
  }

  Reading member(String name) {
    if (value.kind() == Json.Kind.ARRAY && name.equals(Term.Member.LENGTH)) {
      return new Reading(
          Json.number(value.items().size()), place.map(own -> own.at(own.path(), Aspect.LENGTH)));
    }
    return down(new FieldPath.Key(name));
  }

  Reading down(FieldPath.Step step) {
    return new Reading(
        FieldPath.ROOT.plus(step).valueIn(value),
        place
            .filter(own -> own.aspect() == Aspect.VALUE)
            .map(own -> own.at(own.path().plus(step), Aspect.VALUE)));
  }
}
