package io.antigen.runtime.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** A JSON value that knows where it stands in the text that it was read from. */
public final class Json {
  /** The JSON types. */
  public enum Kind {
    OBJECT,
    ARRAY,
    STRING,
    NUMBER,
    BOOLEAN,
    NULL
  }

  public static final Json NULL = parse("null");

  /** The null that stands for a field that is not there. */
  static final Json ABSENT = parse("null");

  private final Kind kind;
  private final String text;
  private final Map<String, Json> members;
  private final List<Json> items;
  final Span span;

  /** A value's offsets in its document. {@code lead} is where its key starts, if it has one. */
  record Span(String document, int lead, int start, int end) {}

  Json(Kind kind, String text, Map<String, Json> members, List<Json> items, Span span) {
    this.kind = kind;
    this.text = text;
    this.members = members;
    this.items = items;
    this.span = span;
  }

  /** Reads one JSON value, or nothing if the text is not exactly that. */
  public static Optional<Json> tryParse(String document) {
    return JsonReader.read(document);
  }

  /**
   * How many values reading a document would make, without keeping any. It is {@link
   * Long#MAX_VALUE} if an object or an array is too deep to be read, or has too long a number.
   */
  public static long countValues(byte[] document) {
    return JsonReader.countValues(document);
  }

  /** Reads text that is known to be JSON. */
  public static Json parse(String document) {
    return tryParse(document)
        .orElseThrow(() -> new IllegalArgumentException("Not JSON: " + document));
  }

  /** The JSON string that holds this text. */
  public static Json string(String text) {
    return parse('"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"');
  }

  /** The JSON object that holds these texts. */
  public static Json object(Map<String, String> texts) {
    return parse(
        texts.entrySet().stream()
            .map(pair -> string(pair.getKey()) + ":" + string(pair.getValue()))
            .collect(Collectors.joining(",", "{", "}")));
  }

  public static Json number(int value) {
    return parse(String.valueOf(value));
  }

  /** This array, cut short or filled up with the spares in turn. What it keeps keeps its bytes. */
  public Json resized(int length, List<Json> spares) {
    int kept = Math.min(length, items.size());
    int cut = kept == 0 ? span.start() + 1 : items.get(kept - 1).span.end();
    int rest = items.isEmpty() ? cut : items.get(items.size() - 1).span.end();
    StringBuilder text = new StringBuilder(document().substring(span.start(), cut));
    for (int i = kept; i < length; i++) {
      text.append(i == 0 ? "" : ",").append(spares.get((i - kept) % spares.size()));
    }
    return parse(text.append(document(), rest, span.end()).toString());
  }

  public Kind kind() {
    return kind;
  }

  public boolean isNull() {
    return kind == Kind.NULL;
  }

  /** Whether this is the null that a path gives when it leads nowhere. */
  public boolean isAbsent() {
    return equals(ABSENT);
  }

  public boolean isContainer() {
    return kind == Kind.OBJECT || kind == Kind.ARRAY;
  }

  /** A string's content, or any other value as it was written. */
  public String text() {
    return isContainer() ? toString() : text;
  }

  /** An object's members in their order; none for any other kind. */
  public Map<String, Json> members() {
    return members;
  }

  /** An array's elements; none for any other kind. */
  public List<Json> items() {
    return items;
  }

  /** Visits this value and all within it, parents first. */
  public void walk(BiConsumer<FieldPath, Json> visitor) {
    walk(FieldPath.ROOT, visitor);
  }

  private void walk(FieldPath path, BiConsumer<FieldPath, Json> visitor) {
    visitor.accept(path, this);
    members.forEach((key, member) -> member.walk(path.key(key), visitor));
    for (int i = 0; i < items.size(); i++) {
      items.get(i).walk(path.index(i), visitor);
    }
  }

  /** The whole text that this value was read from. */
  public String document() {
    return span.document();
  }

  /** The value exactly as it was written. */
  @Override
  public String toString() {
    return span.document().substring(span.start(), span.end());
  }
}
