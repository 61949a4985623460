package io.antigen.generator.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.processor.data.Request;
import io.antigen.runtime.rule.Address;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A request as it is sent.
 *
 * @param target the encoded path and query, under the base URL
 */
record Call(String method, String target, Map<String, String> headers, Optional<String> payload) {
  private static final Pattern NOT_IN_A_URL =
      Pattern.compile("[^\\w/?&=%.~!$'()*+,;:@-]|%(?!\\p{XDigit}{2})");

  static Call of(Request request) {
    return new Call(
        request.endpoint().method(), legal(request.target()), request.headers(), request.payload());
  }

  static Call get(String target) {
    return new Call("GET", legal(target), Map.of(), Optional.empty());
  }

  static Call get(Address address) {
    return get(address.write(Call::encode));
  }

  private static String legal(String target) {
    return NOT_IN_A_URL.matcher(target).replaceAll(found -> encode(found.group()));
  }

  static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  @Override
  public String toString() {
    return method + " " + target;
  }
}
