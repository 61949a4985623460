package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a field is compared with. */
public sealed interface Operand
    permits Operand.Literal, Operand.Reference, Operand.Sent, Operand.Head, Term {
  /** A value written in the rule. */
  record Literal(Json value) implements Operand {
    @Override
    public String toString() {
      return value.toString();
    }
  }

  /** Another field of the same response. */
  record Reference(FieldPath path) implements Operand {
    @Override
    public String toString() {
      return path.toString();
    }
  }

  /** A value in the request. A wildcard means the element that it means in the response. */
  record Sent(Source source, FieldPath path) implements Operand {
    private static final Pattern FORM =
        Pattern.compile("\\$request\\.(body|path|query)([.\\[].*)?", Pattern.DOTALL);

    /** The parts of a request. */
    public enum Source {
      BODY,
      PATH,
      QUERY
    }

    /** Whether a text is meant as one. */
    public static boolean isMeantBy(String text) {
      return text.startsWith("$request.");
    }

    @Override
    public String toString() {
      return "$request." + path.under(source.name().toLowerCase(Locale.ROOT));
    }
  }

  /** What a response says before its body. */
  enum Head implements Operand {
    STATUS_CODE,
    /** The media type in lower case, without parameters. */
    CONTENT_TYPE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /**
   * Reads a text such as {@code $request.body.total}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  static Sent sent(String text) {
    Matcher parts = Sent.FORM.matcher(text);
    if (parts.matches()) {
      Sent sent =
          new Sent(
              Sent.Source.valueOf(parts.group(1).toUpperCase(Locale.ROOT)),
              FieldPath.parse("$" + Objects.requireNonNullElse(parts.group(2), "")));
      if (sent.source() == Sent.Source.BODY
          || (sent.path().steps().size() == 1 && sent.path().endsInKey())) {
        return sent;
      }
    }
    throw new IllegalArgumentException(
        "'"
            + text
            + "' is not a part of a request. Write it like $request.body.a.b, $request.path.id or $request.query.q.");
  }

  static Operand text(String text) {
    return new Literal(Json.string(text));
  }

  /** A number, from its JSON spelling, which no floating-point type has rounded. */
  static Operand number(String digits) {
    return new Literal(Json.parse(digits));
  }

  static Operand bool(boolean value) {
    return new Literal(Json.parse(String.valueOf(value)));
  }

  static Operand field(String path) {
    return new Reference(FieldPath.parse(path));
  }
}
