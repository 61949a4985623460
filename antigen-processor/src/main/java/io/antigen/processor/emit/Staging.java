package io.antigen.processor.emit;

import io.antigen.processor.data.Sample;
import io.antigen.processor.source.Endpoint.Response;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Reply;
import io.antigen.runtime.rule.Statement;
import io.antigen.runtime.rule.Term;
import io.antigen.runtime.rule.World;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the mapping of a fault in APOSTL serves to a plain WireMock, which has no recording. */
record Staging(int status, Json body) {
  /** The spec's sample response with the fault in it, if the sample alone can take it. */
  static Optional<Staging> of(Fault fault, Response documented) {
    Json sample = documented.schema() == null ? Json.NULL : Sample.of(documented.schema());
    Reply success = new Reply(documented.status() == 0 ? 200 : documented.status(), sample);
    Map<String, String> names = new LinkedHashMap<>();
    Statement.operands(Objects.requireNonNull(fault.formula().statement()))
        .filter(operand -> operand instanceof Term.Named || operand instanceof Term.PathParameter)
        .forEach(name -> names.put(name.toString(), "1"));
    return Stream.of(success, new Reply(404, Json.NULL))
        .flatMap(
            victim -> {
              boolean isLater = fault.laterGet().isPresent();
              World world =
                  new World(
                      new World.Sent(names, Map.of(), sample, Set.of()),
                      Optional.of(isLater ? success : victim),
                      address -> Optional.of(victim).filter(unused -> isLater),
                      address -> Optional.of(success));
              return fault
                  .applyTo(world, victim)
                  .map(lie -> new Staging(lie.status().orElse(victim.status()), lie.after()))
                  .stream();
            })
        .findFirst();
  }
}
