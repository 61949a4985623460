package io.antigen.generator.verify;

import java.time.Duration;

/**
 * How much a run may ask of the service. Removing what it made is not cut short by the first two.
 *
 * @param timeout for one request, up to the last byte of its answer
 */
public record Bounds(int requests, Duration time, int perSecond, Duration timeout) {}
