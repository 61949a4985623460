package io.antigen.runtime.fix;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Observation;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Quantifier;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A fault that got past a test in one response.
 *
 * @param isInferred whether its rule is from the spec or the traffic, so that its conditions are
 *     only guards
 * @param usual the test's {@code default_quantifier}
 * @param lie what the fault did to that response
 * @param lies what each fault of the same clause does to it
 * @param bodies that response's, and others that an assertion may meet: they show how values vary
 * @param fixed a value of the request, if it is the same in every run
 */
record Gap(
    Fault fault,
    boolean isInferred,
    Quantifier usual,
    Observation seen,
    Fault.Applied lie,
    List<Fault.Applied> lies,
    List<Json> bodies,
    Function<Operand.Sent, Optional<Json>> fixed) {}
