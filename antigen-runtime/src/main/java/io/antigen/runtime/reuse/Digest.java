package io.antigen.runtime.reuse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A SHA-256 over some values, each as its text. */
final class Digest {
  private final MessageDigest sha;
  private @Nullable String text;

  Digest() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256", e);
    }
  }

  Digest add(Object... values) {
    for (Object value : values) {
      String written = value.toString();
      sha.update((written.length() + ":" + written).getBytes(UTF_8));
    }
    return this;
  }

  /** Ends it, so nothing more may be added. Half of the bits are plenty. */
  String text() {
    if (text == null) {
      text = HexFormat.of().formatHex(sha.digest(), 0, 16);
    }
    return text;
  }
}
