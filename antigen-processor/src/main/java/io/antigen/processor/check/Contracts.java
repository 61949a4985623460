package io.antigen.processor.check;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.source.Apostl;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.rule.Formula;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A spec's contracts, parsed and checked. Those with a mistake are reported, and left out. */
public record Contracts(
    List<Contract> invariants,
    Map<Endpoint, List<Contract>> requires,
    Map<Endpoint, List<Contract>> ensures) {

  /** A formula, and where it came from. */
  public record Contract(Spec.Contract source, Formula formula) {}

  public static Contracts of(Spec spec, Diagnostics diagnostics) {
    return of(spec.endpoints(), spec.invariants(), diagnostics);
  }

  static Contracts of(
      List<Endpoint> spec, List<Spec.Contract> invariants, Diagnostics diagnostics) {
    Routes routes = new Routes(spec, diagnostics);
    Function<Standpoint, Function<List<Spec.Contract>, List<Contract>>> in =
        standpoint ->
            sources ->
                sources.stream()
                    .flatMap(source -> check(source, standpoint, routes, diagnostics).stream())
                    .toList();
    Map<Endpoint, List<Contract>> requires = new LinkedHashMap<>();
    Map<Endpoint, List<Contract>> ensures = new LinkedHashMap<>();
    for (Endpoint endpoint : spec) {
      requires.put(endpoint, in.apply(Standpoint.before(endpoint)).apply(endpoint.requires()));
      ensures.put(endpoint, in.apply(Standpoint.after(endpoint)).apply(endpoint.ensures()));
    }
    return new Contracts(in.apply(Standpoint.always(spec)).apply(invariants), requires, ensures);
  }

  private static Optional<Contract> check(
      Spec.Contract source, Standpoint standpoint, Routes routes, Diagnostics diagnostics) {
    return Apostl.read(source, diagnostics)
        .map(written -> new StatementTyping(written, standpoint, routes, diagnostics).formula())
        .map(formula -> new Contract(source, formula));
  }
}
