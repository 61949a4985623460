package io.antigen.runtime.api;

import java.util.regex.Pattern;

/** Tells a path's own words from the values in it, where no template does. */
public final class Segments {
  private static final Pattern VERSION =
      Pattern.compile("[vV]\\d{1,3}([._]\\d{1,2})?([a-z]{1,5}\\d?)?|\\d\\.\\d");
  private static final Pattern SEPARATOR = Pattern.compile("[-_.:$]");

  /** Random letters of both cases hardly ever have humps this long. */
  private static final Pattern WORD =
      Pattern.compile(
          "(?:\\p{L}\\p{Ll}*+(?:\\p{Lu}\\p{Ll}{2,}+|By|Id|To|Of|In|On|Up|Me|My|ID|URL)*+)?|API|o(auth|idc)\\d|[se]c?[23]|ipv[46]|2fa|base64|i18n|k8s|[bp]2[bcp]");

  private static final int LONGEST_WORD = 48;

  private Segments() {}

  /** Whether a decoded segment looks like an id, a code or anything else that varies. */
  public static boolean looksLikeValue(String segment) {
    return segment.length() > LONGEST_WORD
        || !(isVersion(segment)
            || SEPARATOR.splitAsStream(segment).allMatch(word -> WORD.matcher(word).matches()));
  }

  public static boolean isVersion(String segment) {
    return VERSION.matcher(segment).matches();
  }
}
