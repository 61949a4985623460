package io.antigen.runtime.wire;

import io.antigen.runtime.config.Config;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Closed;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Recorder;
import io.antigen.runtime.traffic.Unrecorded;
import java.util.List;
import java.util.Map;

/** Records the JVM's traffic as one test's, until it is closed. */
final class Captured implements AutoCloseable {
  private final Recorder recorder = new Recorder(() -> false);
  private final Node test =
      new Node(
          "test",
          new Node("engine", null, new TestName("", "", ""), Node.Role.ENGINE, null),
          new TestName("A", "b", ""),
          Node.Role.TEST,
          null);
  private final Capture capture;

  Captured(Map<String, String> properties) {
    capture = Capture.install(recorder, board -> board, () -> new Config(List.of(), properties));
    recorder.started(test);
  }

  Captured() {
    this(Map.of());
  }

  /** Goes on as a sealed replay would. */
  void seal() {
    capture.connect(new Closed());
  }

  List<Exchange> exchanges() {
    return recorder.recording().exchanges();
  }

  List<Unrecorded.Why> unrecorded() {
    return recorder.recording().unrecordedOf(test).stream().map(Unrecorded::why).toList();
  }

  @Override
  public void close() {
    capture.close();
  }
}
