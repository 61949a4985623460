package io.antigen.processor.check;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import io.antigen.processor.diagnostic.Spelling;
import io.antigen.processor.source.Claim;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Invariant;
import io.antigen.processor.source.Parameter;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.rule.Operand;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks what an invariant takes from the request. */
record RequestParts(Invariant invariant, Optional<Endpoint> endpoint, Diagnostics diagnostics) {

  void check() {
    for (Claim claim : invariant.then()) {
      if (claim.clause().field().subject() instanceof Operand.Sent sent) {
        diagnostics.report(claim.fieldAt(), Message.ABOUT_REQUEST, sent);
      }
    }
    for (Claim claim : claims().toList()) {
      check(claim.clause().field().subject(), claim.fieldAt());
      for (int i = 0; i < claim.operandsAt().size(); i++) {
        check(claim.clause().operands().get(i), claim.operandsAt().get(i));
      }
    }
  }

  private Stream<Claim> claims() {
    return Stream.concat(invariant.when().stream(), invariant.then().stream());
  }

  private void check(Operand operand, Position at) {
    if (!(operand instanceof Operand.Sent sent)) {
      return;
    }
    Standpoint standpoint = Standpoint.after(invariant.address().path(), endpoint);
    String name = sent.path().name();
    switch (sent.source()) {
      case PATH -> {
        if (!standpoint.parameters().contains(name)) {
          diagnostics.report(
              at,
              Message.UNKNOWN_PARAMETER,
              name,
              standpoint.parameters().isEmpty()
                  ? "Write one in the path, like /orders/{id}."
                  : Spelling.choose(name, standpoint.parameters()));
        }
      }
      case QUERY ->
          endpoint
              .map(
                  known ->
                      known.parameters().stream()
                          .filter(each -> each.in() == Parameter.In.QUERY)
                          .map(Parameter::name)
                          .toList())
              .filter(names -> !names.contains(name))
              .ifPresent(
                  names ->
                      diagnostics.report(
                          at, Message.UNKNOWN_QUERY, name, Spelling.suggest(name, names)));
      case BODY -> {
        List<FieldPath> shared =
            claims()
                .flatMap(claim -> claim.clause().paths().stream())
                .flatMap(path -> path.wildcards().stream())
                .toList();
        if (!shared.containsAll(sent.path().wildcards())) {
          diagnostics.report(at, Message.UNSHARED_WILDCARD, sent);
        }
        new Fields(standpoint.request(), "the request", diagnostics).find(sent.path(), at);
      }
    }
  }
}
