package io.antigen.runtime.rule;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** An operand that APOSTL can write and YAML's keys cannot. Each prints as APOSTL. */
public sealed interface Term extends Operand {

  /** A part of the exchange that the formula is about. */
  enum Own implements Term {
    RESPONSE_CODE,
    RESPONSE_BODY,
    REQUEST_BODY,
    QUERY_PARAM;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT) + "(this)";
    }
  }

  /** One of the request's path parameters, counted from 0. */
  record PathParameter(int index) implements Term {
    @Override
    public String toString() {
      return "path_param(this[" + index + "])";
    }
  }

  /** In a URL: the path parameter, else the request's field, else the response's. */
  record Named(String name) implements Term {
    @Override
    public String toString() {
      return name;
    }
  }

  /** The element that a quantifier has chosen. */
  record Variable(String name) implements Term {
    @Override
    public String toString() {
      return name;
    }
  }

  /**
   * A part of the answer to a GET.
   *
   * @param url with {@code {}} in the place of each argument
   */
  record Get(Own part, String url, List<Operand> arguments) implements Term {
    @Override
    public String toString() {
      List<String> shown = arguments.stream().map(argument -> "{" + argument + "}").toList();
      return part.toString().replace("this", "GET " + new Address(url, shown));
    }
  }

  /** An object's field, or with the name {@code length} an array's length. */
  record Member(Operand of, String name) implements Term {
    public static final String LENGTH = "length";

    @Override
    public String toString() {
      return of + "." + name;
    }
  }

  /** A value as it was before the request. */
  record Previous(Operand of) implements Term {
    @Override
    public String toString() {
      return "previous(" + of + ")";
    }
  }

  /** A sum, or a difference. */
  record Sum(Operand left, Operand right, boolean subtracts) implements Term {
    @Override
    public String toString() {
      return left + (subtracts ? " - " : " + ") + right;
    }
  }

  static Get code(String url, Operand... arguments) {
    return new Get(Own.RESPONSE_CODE, url, List.of(arguments));
  }

  static Get body(String url, Operand... arguments) {
    return new Get(Own.RESPONSE_BODY, url, List.of(arguments));
  }

  default Term member(String name) {
    return new Member(this, name);
  }

  /** The operand that a chain of members starts from. */
  static Operand root(Operand operand) {
    return operand instanceof Member member ? root(member.of()) : operand;
  }

  /** An operand and all those within it. */
  static Stream<Operand> within(Operand operand) {
    List<Operand> parts = List.of();
    if (operand instanceof Get get) {
      parts = get.arguments();
    } else if (operand instanceof Member member) {
      parts = List.of(member.of());
    } else if (operand instanceof Previous previous) {
      parts = List.of(previous.of());
    } else if (operand instanceof Sum sum) {
      parts = List.of(sum.left(), sum.right());
    }
    return Stream.concat(Stream.of(operand), parts.stream().flatMap(Term::within));
  }
}
