package io.antigen.runtime.verdict;

/** Why a replay proves nothing, and what the user can do about it. */
public enum Reason {
  CONTROL_FAILED(
      "It fails when it is replayed with no fault",
      "Make it able to run twice. If it reads or seeds the server's database, or expects values that the server works out"
          + " from random data, set 'replay: live' under 'settings' in its <class name>.antigen.yml."),
  REMOTE_CONTROL_FAILED(
      "It fails when it is replayed with no fault",
      "Make it able to run twice on the same answers. 'replay: live' is allowed only for servers on loopback, so it does not"
          + " apply to this one."),
  LIVE_CONTROL_FAILED(
      "It fails when it is run again against the live server with no fault",
      "Make it able to run twice: have it make its own data, or remove what it made."),
  UNSTABLE(
      "It does not fail the same way each time that it gets the same fault",
      "Look for a dependence on chance, on time or on an earlier run."),
  NOT_ASKED_AGAIN(
      "It made this request once and does not make it again when it is replayed",
      "The response is probably kept in a static field. Fetch it in @BeforeAll or in the test instead."),
  NOT_SERVED(
      "The fault never reached it",
      "Look for requests or data that differ from one run of the test to the next."),
  NO_RECORDED_ANSWER(
      "It made a request that has no recorded answer",
      "Assert on the response before acting on it. For a server on loopback, 'replay: live' answers any request."),
  UNRECORDED_TRAFFIC(
      "Some of its traffic cannot be recorded", "See the table of clients in the manual."),
  SENT_BACK(
      "It sent the wrong value back and then failed, perhaps only because the recorded answer was for the right one",
      "Assert on a value before sending it on. For a server on loopback, 'replay: live' gives the real answer."),
  UNCAPTURED_CLIENT(
      "It uses a client that cannot be recorded or sealed off, so it was not replayed",
      "Change the client as that says, or keep it in a test class of its own."),
  STALE_RECORDING(
      "It does not pass on its saved recording",
      "If it has changed, record it again with that command. If not, it cannot be graded offline."),
  OUT_OF_TIME(
      "It was still running when its time ran out",
      "Give its loop or wait a limit. If it has a long one, raise 'grace_seconds' under 'settings'."),
  ABORTED(
      "It was aborted or did not run",
      "An assumption skips a test and does not fail it. Assert on the API's answers instead."),
  UNCERTAIN_OWNER(
      "The request came from a background thread while several tests were running",
      "Send it from the test's own thread, mark the class @Isolated, or grade without concurrent execution."),
  OUTSIDE_TESTS(
      "The request was made while no test class was running",
      "Make it in @BeforeAll or in a test.");

  private final String what;
  private final String remedy;

  Reason(String what, String remedy) {
    this.what = what;
    this.remedy = remedy;
  }

  public String what() {
    return what;
  }

  public String remedy() {
    return remedy;
  }
}
