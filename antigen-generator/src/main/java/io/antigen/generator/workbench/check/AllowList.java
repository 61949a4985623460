package io.antigen.generator.workbench.check;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The library types and members that generated source may use. The first entry that fits wins. */
final class AllowList {
  private static final String EVERY = ".*";
  private static final String NONE = "(?!)";
  private static final String RESPONSE =
      "body|getBody|asString|asPrettyString|asByteArray|as|path|jsonPath|then|andReturn|thenReturn"
          + "|(?i:(get)?(statusCode|statusLine|contentType|headers?|cookies?|time|timeIn))"
          + "|extract|response|and|assertThat";

  /** A member is judged by the type that declares it. */
  private record Entry(Pattern types, Pattern members) {}

  private static final List<Entry> ENTRIES =
      List.of(
          entry("java.lang", "Class|Void", NONE),
          entry("java.lang", "Object", "<init>|equals|hashCode|toString"),
          entry("java.lang", "System", "nanoTime|currentTimeMillis|lineSeparator"),
          entry("java.lang", "Thread", "sleep"),
          entry("java.lang", "Throwable", "<init>|getMessage|getCause|addSuppressed|toString"),
          entry("java.lang", "Integer|Long|Boolean", except("getInteger|getLong|getBoolean")),
          entry(
              "java.lang",
              "String|CharSequence|(Abstract)?StringBuilder|Character|Number|Byte|Short|Float|Double"
                  + "|Math|Enum|Record|Iterable|Comparable|Runnable|AutoCloseable|\\w*Exception"
                  + "|AssertionError|Override|SuppressWarnings|SafeVarargs|FunctionalInterface",
              EVERY),
          entry("java.util", "Locale", except("setDefault")),
          entry("java.util", "Collection|Arrays", except("parallel.*")),
          entry(
              "java.util",
              "(Abstract|Array|Linked|Hash|LinkedHash|Tree|Sorted|Navigable|Sequenced)?"
                  + "(List|Set|Map|Deque|Queue|Collection)(\\.\\w*Entry)?|(List)?Iterator|Collections"
                  + "|Comparator|Objects|Optional\\w*|Random|UUID|Base64.*|HexFormat|StringJoiner"
                  + "|Currency|\\w*Exception",
              EVERY),
          entry("java.util.stream", "\\w*Stream|Collectors?", except("parallel")),
          entry("java.util", "(function|regex|concurrent\\.atomic)\\..*", EVERY),
          entry(
              "java.util",
              "concurrent\\.(ThreadLocalRandom|TimeUnit)|random\\.RandomGenerator",
              EVERY),
          entry("java.math", EVERY, EVERY),
          entry("java.time", "(?!zone\\.).*", EVERY),
          entry("java.net", "URI", except("toURL")),
          entry("java.net", "URLEncoder|URLDecoder|URISyntaxException", EVERY),
          entry("java.nio.charset", "StandardCharsets|Charset", EVERY),
          entry("org.junit.jupiter.api", "Assertions", except("assertTimeoutPreemptively")),
          entry(
              "org.junit.jupiter.api",
              "Test|RepeatedTest|(Before|After)(Each|All)|DisplayName|Nested|Tag|Disabled|Order"
                  + "|TestMethodOrder|MethodOrderer.*|TestInstance.*|Assumptions|function\\..*",
              EVERY),
          entry(
              "org.junit.jupiter.params",
              "ParameterizedTest|provider\\.(Value|Csv|Enum|Null|Empty|NullAndEmpty)Source",
              EVERY),
          entry("org.opentest4j", "AssertionFailedError", EVERY),
          entry(
              "org.hamcrest",
              "(Core)?Matchers",
              except("hasProperty.*|samePropertyValuesAs|hasXPath|eventFrom")),
          entry(
              "org.hamcrest",
              "MatcherAssert|(Base|TypeSafe|TypeSafeDiagnosing|Custom|CustomTypeSafe|Feature)?Matcher"
                  + "|(String)?Description|SelfDescribing|core\\..*",
              EVERY),
          entry(
              "io.restassured.specification",
              "RequestSpecification|RequestSender(Options)?",
              "body|(path|query|form)?[pP]arams?|headers?|cookies?|contentType|noContentType|accept"
                  + "|multiPart|urlEncodingEnabled|redirects|auth|config|given|when|with|and|that"
                  + "|request|get|post|put|patch|delete|head|options"),
          entry("io.restassured.specification", "RedirectSpecification", "follow|max"),
          entry(
              "io.restassured.specification",
              "(Preemptive)?Auth(entication)?Spec(ification)?",
              "none|basic|preemptive|oauth2"),
          entry(
              "io.restassured.response",
              "(Validatable|Extractable)?Response(Body)?(Data|Extraction)?(Options)?|Validatable",
              RESPONSE),
          entry(
              "io.restassured.path.json",
              "JsonPath",
              "<init>|from|with|given|using|get(Boolean|Char|Int|Byte|Short|Float|Double|Long|String"
                  + "|UUID|List|Map|Object|JsonObject)?"),
          entry(
              "io.restassured.path.json.config",
              "JsonPathConfig.*",
              "<init>|jsonPathConfig|with|and|numberReturnType|[A-Z_]+"),
          entry("io.restassured.common.mapper", "TypeRef", EVERY),
          entry("io.restassured.http", "ContentType|Method|Headers?|Cookies?", EVERY),
          entry(
              "io.restassured.config",
              "(RestAssured|Json|Encoder|Redirect)Config",
              "<init>|config|newConfig|(json|encoder|redirect)Config|with|and|numberReturnType"
                  + "|followRedirects|appendDefaultContentCharsetToContentTypeIfUndefined"
                  + "|default(Content|QueryParameter)Charset|encodeContentTypeAs"));

  private AllowList() {}

  private static Entry entry(String packageName, String types, String members) {
    return new Entry(
        Pattern.compile(Pattern.quote(packageName + ".") + "(" + types + ")"),
        Pattern.compile(members));
  }

  private static String except(String members) {
    return "(?!(" + members + ")$).*";
  }

  private static Optional<Entry> of(String type) {
    return ENTRIES.stream().filter(entry -> entry.types().matcher(type).matches()).findFirst();
  }

  static boolean allows(String type) {
    return of(type).isPresent();
  }

  static boolean allows(String type, String member) {
    return of(type).filter(entry -> entry.members().matcher(member).matches()).isPresent();
  }

  /**
   * A subclass could offer a forbidden member under an interface of its own, so only a type with
   * none may be extended.
   */
  static boolean allowsSubclass(String type) {
    return of(type).filter(entry -> entry.members().pattern().equals(EVERY)).isPresent();
  }
}
