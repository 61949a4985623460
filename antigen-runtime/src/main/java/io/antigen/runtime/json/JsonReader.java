package io.antigen.runtime.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.antigen.runtime.json.Json.Kind;
import io.antigen.runtime.json.Json.Span;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Builds {@link Json} from Jackson's tokens and their offsets. */
final class JsonReader {
  private static final JsonFactory FACTORY = new JsonFactory();

  private final String document;
  private final JsonParser parser;

  private JsonReader(String document, JsonParser parser) {
    this.document = document;
    this.parser = parser;
  }

  static Optional<Json> read(String document) {
    char[] chars = document.toCharArray();
    if (document.startsWith("\uFEFF")) {
      chars[0] = ' '; // Jackson refuses a byte order mark, and a space keeps every offset.
    }
    try (JsonParser parser = FACTORY.createParser(chars)) {
      if (parser.nextToken() == null) {
        return Optional.empty();
      }
      JsonReader reader = new JsonReader(document, parser);
      Json value = reader.value(reader.tokenStart());
      return parser.nextToken() == null ? Optional.of(value) : Optional.empty();
    } catch (IOException notJson) {
      return Optional.empty();
    }
  }

  static long countValues(byte[] document) {
    long values = 0;
    try (JsonParser parser = FACTORY.createParser(document)) {
      do {
        JsonToken token = parser.nextToken();
        values += token != null && (token.isStructStart() || token.isScalarValue()) ? 1 : 0;
      } while (!parser.getParsingContext().inRoot());
      return values;
    } catch (StreamConstraintsException unreadable) {
      return values == 0 ? 0 : Long.MAX_VALUE;
    } catch (IOException notJson) {
      return values;
    }
  }

  private Json value(int lead) throws IOException {
    int start = tokenStart();
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(lead, start);
      case START_ARRAY -> array(lead, start);
      case VALUE_STRING -> scalar(Kind.STRING, lead, start);
      case VALUE_TRUE, VALUE_FALSE -> scalar(Kind.BOOLEAN, lead, start);
      case VALUE_NULL -> scalar(Kind.NULL, lead, start);
      default -> scalar(Kind.NUMBER, lead, start);
    };
  }

  private Json object(int lead, int start) throws IOException {
    Map<String, Json> members = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      int keyStart = tokenStart();
      parser.nextToken();
      members.put(key, value(keyStart));
    }
    Span span = new Span(document, lead, start, tokenStart() + 1);
    return new Json(Kind.OBJECT, "", Collections.unmodifiableMap(members), List.of(), span);
  }

  private Json array(int lead, int start) throws IOException {
    List<Json> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(tokenStart()));
    }
    Span span = new Span(document, lead, start, tokenStart() + 1);
    return new Json(Kind.ARRAY, "", Map.of(), List.copyOf(items), span);
  }

  private Json scalar(Kind kind, int lead, int start) throws IOException {
    String text = parser.getText();
    int end =
        kind == Kind.STRING
            ? (int) parser.currentLocation().getCharOffset()
            : start + text.length();
    return new Json(kind, text, Map.of(), List.of(), new Span(document, lead, start, end));
  }

  private int tokenStart() {
    return (int) parser.currentTokenLocation().getCharOffset();
  }
}
