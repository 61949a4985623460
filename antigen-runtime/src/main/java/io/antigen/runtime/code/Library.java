package io.antigen.runtime.code;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What is known of the libraries that tests call. Whatever is not listed may do anything. */
final class Library {
  private static final Predicate<String> SELF_CONTAINED =
      matcher(
          "\\[.*|java/(lang/(?!Runtime|Process|reflect/|invoke/|ClassLoader)|util/(?!prefs/)|time/|math/|text/|nio/charset/|net/(http/|URI|URLEncoder)|io/PrintStream).*"
              + "|(io/restassured|okhttp3|net/datafaker|com/(github/javafaker|google/gson|fasterxml/jackson)|tools/jackson"
              + "|org/(hamcrest|assertj/core|junit/jupiter/(api|params)|json|slf4j|awaitility))/.*");

  private static final Predicate<String> CHANGES_A_DEFAULT =
      matcher(
          "java/lang/System\\.(set.*|clearProperty|getProperties)|.*\\.setDefault.*|org/awaitility/Awaitility\\.(reset|.*ByDefault)|org/assertj/core/api/Assertions\\.(set|use|register).*"
              + "|io/restassured/RestAssured\\.(?!(given|when|with|withArgs|expect|request|config|get|post|put|patch|delete|head|options)$).*"
              + "|.*/(Object|Json)Mapper\\.(configure|enable|disable|register|find|set|add).*");

  private static final Predicate<String> STARTS_A_THREAD =
      matcher(
          "java/lang/Thread\\.start|java/util/(Timer|concurrent/(Executors|\\w*ThreadPoolExecutor))\\..*");

  /** These take no RestAssured response apart, whatever else they do. */
  private static final Predicate<String> KNOWS_NO_RESPONSES =
      matcher(
          "(java|javax|jakarta|lombok|io/(qameta|quarkus)|org/(springframework|mockito|testcontainers|apache/(commons|logging)))/.*");

  private static final Predicate<String> UNCHANGING =
      matcher(
          ".|L(java/(lang/(String|Integer|Long|Short|Byte|Double|Float|Boolean|Character)|util/(UUID|regex/Pattern)|time/.*|math/.*|net/(URI|http/HttpClient))"
              + "|.*/(ObjectMapper|JsonMapper|Gson|Logger|OkHttpClient));");

  private Library() {}

  private static Predicate<String> matcher(String regex) {
    return remembering(Pattern.compile(regex).asMatchPredicate());
  }

  /** Tests make the same few calls, and patterns are slow, so each answer is kept. */
  static <T> Predicate<T> remembering(Predicate<T> question) {
    Map<T, Boolean> known = new ConcurrentHashMap<>();
    return asked -> known.computeIfAbsent(asked, question::test);
  }

  /** Whether the member leaves no trace but in the objects that it is given, and over HTTP. */
  static boolean isSelfContained(Member member) {
    return SELF_CONTAINED.test(member.owner());
  }

  /** Whether a call changes something for the whole JVM. */
  static boolean changesDefault(Member call) {
    return CHANGES_A_DEFAULT.test(call.owner() + "." + call.name());
  }

  static boolean startsThread(Member call) {
    return STARTS_A_THREAD.test(call.owner() + "." + call.name());
  }

  /** Whether it is known what the member can do with a response. */
  static boolean isKnown(Member member) {
    return isSelfContained(member) || KNOWS_NO_RESPONSES.test(member.owner());
  }

  /** Whether using a value of the field's type leaves nothing that a later test could notice. */
  static boolean isUnchanging(Member field) {
    return UNCHANGING.test(field.descriptor());
  }

  /** Whether a call whose last argument is the field's value does no more than copy it. */
  static boolean copies(Member call, Member field) {
    return call.owner().startsWith("io/restassured/")
        && (call.name().equals("given") || call.name().equals("spec"))
        && call.descriptor().startsWith("(" + field.descriptor() + ")");
  }

  /** Whether a call makes a collection or an atomic, or boxes a value, and does nothing else. */
  static boolean onlyMakesAContainer(Member call) {
    return call.text()
        .matches(
            "java/util/(\\w+/)*(\\w*(List|Set|Map|Deque|Queue)|Atomic\\w+)\\.(<init>|of)\\(.*|java/lang/\\w+\\.valueOf\\(.*");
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
