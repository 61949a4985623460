package io.antigen.runtime.plan;

import io.antigen.runtime.config.TestSettings;
import io.antigen.runtime.suite.Node;
import java.util.List;

/**
 * Tests that are replayed together, and the faults to try on them, one at a time. For a test's own
 * exchanges that is the test alone. For a class's exchanges it is the class's tests.
 *
 * @param settings the settings of the first test; the others agree on those that shape a replay
 */
public record Unit(List<Node> tests, TestSettings settings, List<Attempt> attempts) {}
