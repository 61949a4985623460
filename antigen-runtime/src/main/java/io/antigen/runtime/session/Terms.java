package io.antigen.runtime.session;

import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.traffic.Switchboard;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * What a session is given by whoever starts it.
 *
 * @param guard stands before the recorder and before each replay
 * @param credentials values to keep out of reports, whatever name they are sent under
 */
public record Terms(
    Supplier<Generated> rules, UnaryOperator<Switchboard> guard, List<String> credentials) {
  /** Those of a user's own test run. */
  public static final Terms USUAL = new Terms(Destination::start, board -> board, List.of());
}
