package io.antigen.runtime.fix;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.World;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells the values that are written into a test's class from those that it may make up. */
final class Constants {
  private final Map<Class<?>, String> classFiles = new HashMap<>();

  /** A value of the request, if the class has it as text: in JSON, or in a URL. */
  Optional<Json> find(Class<?> testClass, World.Sent request, Operand.Sent sent) {
    Json value = sent.path().valueIn(request.part(sent.source()));
    if (value.isNull() || value.isContainer() || sent.source() == Operand.Sent.Source.PATH) {
      return Optional.empty();
    }
    String name = quote(sent.path().name());
    String within =
        sent.source() == Operand.Sent.Source.BODY
            ? "\"" + name + "\"\\s*:\\s*" + quote(value.toString()) + "\\s*[,}]"
            : "[?&]" + name + "=" + quote(value.text()) + "(?![\\w.%-])";
    // A text by itself may be one of several that the test picks from.
    return Optional.of(value)
        .filter(
            unused ->
                Pattern.compile(within)
                    .matcher(classFiles.computeIfAbsent(testClass, Constants::read))
                    .find());
  }

  private static String quote(String text) {
    return Pattern.quote(new String(text.getBytes(UTF_8), StandardCharsets.ISO_8859_1));
  }

  private static String read(Class<?> type) {
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return in == null ? "" : new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
