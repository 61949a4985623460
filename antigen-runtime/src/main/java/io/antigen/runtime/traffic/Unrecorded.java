package io.antigen.runtime.traffic;

import io.antigen.runtime.config.Config;

/** Traffic that reached a server and is not in the recording. */
public record Unrecorded(Url origin, Why why) {
  /** The cause, and what the user can do about it. */
  public enum Why {
    OWN_SOCKET(
        "was reached through a socket that is no known HTTP client's. Use a client that the manual lists."),
    NOT_HTTP(
        "was spoken to in something other than HTTP/1.1, such as a WebSocket. Keep that in a test of its own."),
    ENDLESS(
        "took or gave a body that did not end, or one over 16 MB. Keep that in a test of its own, or use 'replay: live'."),
    TOO_LARGE(
        "took or gave a body that is too large or too deep to grade: see the limits in the manual. Ask for less at a time, or keep that in a test of its own."),
    TOO_MANY(
        "got over "
            + Recording.MOST_EXCHANGES
            + " requests from it, which are too many to replay for each fault. Split it, or exclude it."),
    NO_ROOM(
        "gave more than the recording has room for in this heap. Give the tests' JVM a larger -Xmx, or run them in several forks."),
    CLIENT_CERTIFICATE("asks for a client certificate, which Antigen cannot present for the test."),
    UNTRUSTED_CERTIFICATE(
        "has a certificate that this JVM does not trust, and is not on loopback. To have it recorded all the same, set -D"
            + Config.TLS_TRUST
            + "=<host>."),
    HANDSHAKE_FAILED("did not complete a TLS handshake with this JVM's defaults."),
    TLS_SET_UP_EARLIER(
        "uses HTTPS, and this JVM had set TLS up before Antigen started. Run the tests in a JVM of their own."),
    PASSED_THROUGH("is listed in " + Config.TLS_PASS_THROUGH + ".");

    private final String words;

    Why(String words) {
      this.words = words;
    }

    /** Whether an exchange was left out. The others of its test would then mislead a formula. */
    boolean isPastALimit() {
      return this == TOO_LARGE || this == TOO_MANY || this == NO_ROOM;
    }
  }

  @Override
  public String toString() {
    return origin.address() + " " + why.words;
  }
}
