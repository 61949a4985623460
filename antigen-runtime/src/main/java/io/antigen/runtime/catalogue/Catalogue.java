package io.antigen.runtime.catalogue;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.ResponseSchema;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.rule.Negation;
import java.util.List;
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

  /** Routes requests to the operations of the spec and of the rules. */
  default Router router() {
    return new Router(
        Stream.concat(
                negations().stream().map(negation -> negation.rule().operation()),
                operations().stream())
            .toList());
  }
}
