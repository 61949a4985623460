package io.antigen.runtime.traffic;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Scale;
import io.antigen.runtime.suite.Glob;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells a credential from any other value, by its name and its looks. */
public final class Credentials {
  /** The usual names, in lower case and letters only. */
  public static final Pattern NAME =
      Pattern.compile(
          ".*(password|passwd|passphrase|secret)(s|confirm(ation)?|hash|key|value)?|.*(pwd|token|tokenvalue|jwt|authorization|credential|session|sessionid|signature|csrf|xsrf"
              + "|(api|access|private|subscription|auth|session|license|signing|encryption)key|(recovery|backup)code)s?|(new|old|current|confirm)?pass|x?auth|otp|pin|sid|cv[vc]");

  private static final Pattern NO_LETTER = Pattern.compile("[^a-z]");
  private static final Pattern SUSPECT_NAME =
      Pattern.compile(".*(password|secret).*|.*key|token.+|access|refresh");
  private static final Pattern OPAQUE =
      Pattern.compile("(?=\\D*+\\d)(?=\\P{L}*+\\p{L})\\S{12,4096}+");

  /** A cookie that is shorter than this, and has a harmless name, holds a preference. */
  private static final int SHORTEST_COOKIE = 12;

  private final List<Glob> more = new ArrayList<>();
  private final List<Glob> exempt = new ArrayList<>();

  /**
   * {@code names} are the user's: more that hold credentials, and after a {@code !} those that
   * don't.
   */
  Credentials(List<Glob> names) {
    for (Glob name : names) {
      String text = name.toString().toLowerCase(Locale.ROOT);
      (text.startsWith("!") ? exempt : more).add(new Glob(text.replaceFirst("^!", "")));
    }
  }

  /** Whether this is one of the usual names of credentials. */
  public static boolean isUsualName(String name) {
    return NAME.matcher(letters(name)).matches();
  }

  private static String letters(String name) {
    return NO_LETTER.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
  }

  private static boolean isIn(List<Glob> globs, String name) {
    return !name.isEmpty()
        && globs.stream().anyMatch(glob -> glob.matches(name.toLowerCase(Locale.ROOT)));
  }

  /**
   * Whether a value is a credential by its name. Times, and counts such as total_tokens, are not.
   */
  boolean isNamed(String name, Json value) {
    boolean isNumber = value.kind() == Json.Kind.NUMBER;
    if ((value.kind() != Json.Kind.STRING && !isNumber)
        || value.text().isEmpty()
        || isIn(exempt, name)) {
      return false;
    }
    return isIn(more, name)
        || (isUsualName(name) && !isTime(value) && !(isNumber && letters(name).matches(".*[^s]s")));
  }

  private static boolean isTime(Json value) {
    return Scale.of(value).filter(scale -> scale.dimension() == Scale.Dimension.TIME).isPresent();
  }

  /** Under a name such as "key", or in a place such as {@code token.value}, its looks decide. */
  boolean is(Part part) {
    if (isNamed(part.name(), part.value())) {
      return true;
    }
    String text = part.value().kind() == Json.Kind.STRING ? part.value().text() : "";
    if (isIn(exempt, part.name()) || isTime(part.value())) {
      return false;
    }
    if (part.isCookie()) {
      return text.length() >= SHORTEST_COOKIE;
    }
    return OPAQUE.matcher(text).matches()
        && (SUSPECT_NAME.matcher(letters(part.name())).matches()
            || (part.name().equals("code") && part.isInQuery())
            || part.place().steps().stream()
                .anyMatch(step -> step instanceof FieldPath.Key key && isUsualName(key.name())));
  }
}
