package io.antigen.processor.source;

import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** Content types. */
final class Media {
  static final String JSON = "application/json";
  static final String FORM = "application/x-www-form-urlencoded";
  static final String MULTIPART = "multipart/form-data";

  /** Plain JSON, other JSON, anything, forms, and then the rest. */
  static final Comparator<String> BEST_FIRST =
      Comparator.comparing((String type) -> !type.startsWith(JSON) || type.contains("+"))
          .thenComparing(type -> !isJson(type))
          .thenComparing(type -> !type.equals("*/*"))
          .thenComparing(type -> !type.startsWith(FORM));

  private static final Pattern JSON_TYPE = Pattern.compile("(?i)[^/]+/([^;]*\\+)?json\\s*(;.*)?");

  private Media() {}

  static boolean isJson(String type) {
    return JSON_TYPE.matcher(type).matches();
  }

  /** In lower case, and without parameters. */
  static String essence(String type) {
    return type.replaceFirst("(?s);.*", "").strip().toLowerCase(Locale.ROOT);
  }

  /** JSON for a range that includes it, such as {@code application/*+json}. */
  static String concrete(String type) {
    return type.equals("*/*") || (type.contains("*") && isJson(type)) ? JSON : type;
  }
}
