package io.antigen.runtime.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON as a stream. Data binding would cost a cold JVM more than all the reports together.
 */
final class JsonText {
  private static final JsonFactory FACTORY = new JsonFactory();

  private final JsonGenerator json;

  /** Writes the members of an object. */
  interface Members<T> {
    void write(T value) throws IOException;
  }

  private JsonText(JsonGenerator json) {
    this.json = json;
  }

  /** The text of one object. */
  static String of(boolean indented, Members<JsonText> members) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      if (indented) {
        json.useDefaultPrettyPrinter();
      }
      json.writeStartObject();
      members.write(new JsonText(json));
      json.writeEndObject();
    }
    return text.append('\n').toString();
  }

  void text(String key, @Nullable String value) throws IOException {
    json.writeStringField(key, value);
  }

  void textOrNull(String key, String value) throws IOException {
    text(key, value.isEmpty() ? null : value);
  }

  void count(String key, int value) throws IOException {
    json.writeNumberField(key, value);
  }

  void rate(String key, @Nullable Double value) throws IOException {
    if (value == null) {
      json.writeNullField(key);
    } else {
      json.writeNumberField(key, value);
    }
  }

  void flag(String key, boolean value) throws IOException {
    json.writeBooleanField(key, value);
  }

  void texts(String key, List<String> values) throws IOException {
    json.writeFieldName(key);
    json.writeArray(values.toArray(new String[0]), 0, values.size());
  }

  <T> void object(String key, @Nullable T value, Members<T> members) throws IOException {
    if (value == null) {
      json.writeNullField(key);
    } else {
      json.writeObjectFieldStart(key);
      members.write(value);
      json.writeEndObject();
    }
  }

  <T> void objects(String key, List<T> values, Members<T> members) throws IOException {
    json.writeArrayFieldStart(key);
    for (T value : values) {
      json.writeStartObject();
      members.write(value);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
