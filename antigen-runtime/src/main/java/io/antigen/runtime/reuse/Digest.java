package io.antigen.runtime.reuse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A SHA-256 over some values, each as its text. */
final class Digest {
  private final MessageDigest sha;

  Digest() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256", e);
    }
  }

  Digest add(Object... values) {
    for (Object value : values) {
      String text = value.toString();
      sha.update((text.length() + ":" + text).getBytes(UTF_8));
    }
    return this;
  }

  /** Ends it. Half of the bits are plenty. */
  String text() {
    return HexFormat.of().formatHex(sha.digest(), 0, 16);
  }
}
