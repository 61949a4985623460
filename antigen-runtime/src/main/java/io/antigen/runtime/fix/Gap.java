package io.antigen.runtime.fix;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Quantifier;
import java.util.List;

/**
 * A fault that got past a test in one response.
 *
 * @param usual the test's {@code default_quantifier}
 * @param status the real response's
 * @param lie what the fault did to that response
 * @param lies what each fault of the same clause does to it
 * @param bodies that response's, and others that take the fault: they show how its values vary
 */
record Gap(
    Fault fault,
    Quantifier usual,
    int status,
    Fault.Applied lie,
    List<Fault.Applied> lies,
    List<Json> bodies) {}
