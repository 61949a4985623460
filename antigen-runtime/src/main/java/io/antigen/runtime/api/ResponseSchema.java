package io.antigen.runtime.api;

/**
 * What the spec allows in one response, as far as the operation's faults reach into it.
 *
 * @param operation the operation's key
 * @param code as the spec writes it: {@code 201}, {@code 2XX} or {@code default}
 * @param json a JSON Schema 2020-12 without references
 */
public record ResponseSchema(String operation, String code, String json) {
  /** The JSON comes in pieces, as a class file limits the length of a string. */
  public static ResponseSchema of(String operation, String code, String... json) {
    return new ResponseSchema(operation, code, String.join("", json));
  }
}
