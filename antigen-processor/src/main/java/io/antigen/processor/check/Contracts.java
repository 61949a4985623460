package io.antigen.processor.check;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.source.Apostl;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.rule.Formula;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A spec's contracts, parsed and checked. Those with a mistake are reported, and left out. */
public record Contracts(
    List<Contract> invariants,
    Map<Endpoint, List<Contract>> requires,
    Map<Endpoint, List<Contract>> ensures) {

  /** A formula, and where it came from. */
  public record Contract(Spec.Contract source, Formula formula) {}

  public static Contracts of(Spec spec, Diagnostics diagnostics) {
    return of(
        spec.endpoints(),
        spec.invariants(),
        new Routes(spec.endpoints(), diagnostics),
        diagnostics);
  }

  static Contracts of(
      List<Endpoint> spec, List<Spec.Contract> invariants, Routes routes, Diagnostics diagnostics) {
    Map<Endpoint, List<Contract>> requires = new LinkedHashMap<>();
    Map<Endpoint, List<Contract>> ensures = new LinkedHashMap<>();
    for (Endpoint endpoint : spec) {
      requires.put(
          endpoint, check(endpoint.requires(), Standpoint.before(endpoint), routes, diagnostics));
      ensures.put(
          endpoint, check(endpoint.ensures(), Standpoint.after(endpoint), routes, diagnostics));
    }
    return new Contracts(
        check(invariants, Standpoint.always(spec), routes, diagnostics), requires, ensures);
  }

  private static List<Contract> check(
      List<Spec.Contract> sources, Standpoint standpoint, Routes routes, Diagnostics diagnostics) {
    return sources.stream()
        .flatMap(source -> Apostl.read(source, diagnostics).stream())
        .map(
            written ->
                new Contract(
                    written.source(),
                    new StatementTyping(written, standpoint, routes, diagnostics).formula()))
        .toList();
  }
}
