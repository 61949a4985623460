package io.antigen.runtime.replay;

import io.antigen.runtime.api.Router;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import java.util.function.BooleanSupplier;

/**
 * What all the replays of a run share.
 *
 * @param isConstructingTest whether the calling thread is making a test's instance
 */
public record Stage(
    Recording recording, Router router, Secrets secrets, BooleanSupplier isConstructingTest) {}
