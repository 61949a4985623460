package io.antigen.runtime.catalogue;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.ResponseSchema;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.derived.Documented;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Rule;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that the processor compiled. It generates the one implementation. */
public interface Catalogue {
  /** The package of every generated class. */
  String PACKAGE = "io.antigen.generated";

  /** The simple name of the generated implementation, which has a public constructor. */
  String CLASS_NAME = "AntigenCatalogue";

  List<Negation> negations();

  /** The spec's operations, whether or not they have rules. */
  List<Operation> operations();

  /** The schemas of the responses that faults go into. */
  default List<ResponseSchema> schemas() {
    return List.of();
  }

  Config config();

  /** Where rules come from: {@code simulation.sources}, with its default applied. */
  default List<Rule.Origin> origins() {
    return List.of(Rule.Origin.DECLARED, Rule.Origin.CONTRACT);
  }

  /** What the spec says that the operation with this key answers, if it is one of the origins. */
  default List<Documented> responses(String operation) {
    return List.of();
  }

  /** The keys of the rules' operations that put a value in the place of a parameter of the spec. */
  default List<String> concrete() {
    return List.of();
  }

  /** Routes requests to the operations of the spec and of the rules. */
  default Router router() {
    List<Operation> documented = operations();
    Set<String> own = documented.stream().map(Operation::key).collect(Collectors.toSet());
    Set<String> concrete = Set.copyOf(concrete());
    return new Router(
        Stream.concat(
                negations().stream().map(negation -> negation.rule().operation()),
                documented.stream())
            .toList(),
        (narrow, wide) ->
            concrete.contains(narrow.operation().key())
                || (!own.contains(narrow.operation().key())
                    && narrow.path().looksLikeCaseOf(wide.path())));
  }
}
