package io.antigen.runtime.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.runtime.suite.Node;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * One of several shares of the test classes, counted from 1. A class's name alone decides its
 * share.
 */
public record Shard(int number, int of) {
  public static final Shard WHOLE = new Shard(1, 1);
  private static final Pattern FORM = Pattern.compile("([1-9]\\d{0,3})/([1-9]\\d{0,3})");

  /**
   * Reads a text such as {@code 2/8}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  static Shard parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
      throw new IllegalArgumentException(
          "'"
              + text
              + "' is not a value of "
              + Config.SHARD
              + ". Write it like 2/8, counting from 1.");
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  /** Whether this share has the node. */
  public boolean includes(Node node) {
    CRC32 hash = new CRC32();
    hash.update(node.topClass().name().className().getBytes(UTF_8));
    return hash.getValue() % of == number - 1;
  }

  @Override
  public String toString() {
    return number + "/" + of;
  }
}
