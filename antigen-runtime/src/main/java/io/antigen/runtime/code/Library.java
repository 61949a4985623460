package io.antigen.runtime.code;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is known of the libraries that tests call. Whatever is not listed may do anything. */
final class Library {
  private static final Pattern SELF_CONTAINED =
      Pattern.compile(
          "\\[.*|java/(lang/(?!Runtime|Process|reflect/|invoke/|ClassLoader)|util/(?!prefs/)|time/|math/|text/|nio/charset/|net/(http/|URI|URLEncoder)|io/PrintStream).*"
              + "|(io/restassured|okhttp3|net/datafaker|com/(github/javafaker|google/gson|fasterxml/jackson)|tools/jackson"
              + "|org/(hamcrest|assertj/core|junit/jupiter/(api|params)|json|slf4j|awaitility))/.*");

  private static final Pattern CHANGES_A_DEFAULT =
      Pattern.compile(
          "java/lang/System\\.(set.*|clearProperty|getProperties)|.*\\.setDefault.*|org/awaitility/Awaitility\\.(reset|.*ByDefault)|org/assertj/core/api/Assertions\\.(set|use|register).*"
              + "|io/restassured/RestAssured\\.(?!(given|when|with|withArgs|expect|request|config|get|post|put|patch|delete|head|options)$).*");

  private static final Pattern CONFIGURES_A_MAPPER =
      Pattern.compile(
          ".*/(Object|Json)Mapper\\.(configure|enable|disable|register|find|set|add).*");

  /** These take no RestAssured response apart, whatever else they do. */
  private static final Pattern KNOWS_NO_RESPONSES =
      Pattern.compile(
          "(java|javax|jakarta|lombok|io/(qameta|quarkus)|org/(springframework|mockito|testcontainers|apache/(commons|logging)))/.*");

  private static final Pattern UNCHANGING =
      Pattern.compile(
          ".|L(java/(lang/(String|Integer|Long|Short|Byte|Double|Float|Boolean|Character)|util/(UUID|regex/Pattern)|time/.*|math/.*|net/(URI|http/HttpClient))"
              + "|.*/(ObjectMapper|JsonMapper|Gson|Logger|OkHttpClient));");

  private Library() {}

  /** Whether the member leaves no trace but in the objects that it is given, and over HTTP. */
  static boolean isSelfContained(Member member) {
    return SELF_CONTAINED.matcher(member.owner()).matches();
  }

  /** Whether a call changes something for the whole JVM. */
  static boolean changesDefault(Member call) {
    return Stream.of(CHANGES_A_DEFAULT, CONFIGURES_A_MAPPER)
        .anyMatch(pattern -> pattern.matcher(call.owner() + "." + call.name()).matches());
  }

  /** Whether it is known what the member can do with a response. */
  static boolean isKnown(Member member) {
    return isSelfContained(member) || KNOWS_NO_RESPONSES.matcher(member.owner()).matches();
  }

  /** Whether using a value of the field's type leaves nothing that a later test could notice. */
  static boolean isUnchanging(Member field) {
    return UNCHANGING.matcher(field.descriptor()).matches();
  }

  /** Whether a call whose last argument is the field's value does no more than copy it. */
  static boolean copies(Member call, Member field) {
    return call.owner().startsWith("io/restassured/")
        && (call.name().equals("given") || call.name().equals("spec"))
        && call.descriptor().startsWith("(" + field.descriptor() + ")");
  }

  /** Whether a lambda of this type is one that a client calls for later requests. */
  static boolean isCallbackLambda(String type) {
    return type.matches("io/restassured/filter/Filter|okhttp3/(Interceptor|Authenticator)");
  }

  /** Whether a client keeps objects of this type, and calls them for later requests. */
  static boolean isCallback(String type) {
    return type.matches(
        "io/restassured/.*(Filter|Listener|Mapper|MapperFactory)|okhttp3/.*(Interceptor|Authenticator|CookieJar)|org/hamcrest/.*Matcher");
  }
}
