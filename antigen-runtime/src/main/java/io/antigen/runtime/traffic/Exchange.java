package io.antigen.runtime.traffic;

import io.antigen.runtime.suite.Node;
import java.util.List;
import java.util.Optional;

/**
 * A recorded request and its answer.
 *
 * @param sequence its place in the run, which identifies it
 * @param owners what was running when it was sent. Several, if tests ran concurrently and it came
 *     from a thread that belongs to none of them.
 * @param response empty if the connection failed
 * @param nested whether it came from no test's thread while another exchange was under way, as the
 *     calls of a server in the test JVM do
 */
public record Exchange(
    int sequence, List<Node> owners, Request request, Optional<Response> response, boolean nested) {
  public boolean isCertain() {
    return owners.size() == 1;
  }
}
