package io.antigen.runtime.replay;

import io.antigen.runtime.api.Router;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * What all the replays of a run share.
 *
 * @param isConstructingTest whether the calling thread is making a test's instance
 * @param uncapturedClient the client that a test is known to use and that cannot be sealed off
 * @param recordCommand present if the recording is a saved one: how to record a test again
 */
public record Stage(
    Recording recording,
    Router router,
    Secrets secrets,
    SharedState shared,
    BooleanSupplier isConstructingTest,
    Function<Node, Optional<String>> uncapturedClient,
    Optional<Function<TestName, String>> recordCommand) {}
