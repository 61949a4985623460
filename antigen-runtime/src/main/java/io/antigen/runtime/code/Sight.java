package io.antigen.runtime.code;

import io.antigen.runtime.json.FieldPath;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The fields of a body that some code can see, where it reads the responses of RestAssured or the
 * JDK's client through constant paths and in no other way.
 *
 * @param paths the keys that each path starts with
 */
public record Sight(Set<List<String>> paths) {
  private static final Pattern OF_RESPONSES =
      Pattern.compile(
          "io/restassured/(response|path|internal|module|matcher|mapper)/.*|org/apache/http/.*|okhttp3/.*|java/net/http/Http(Response|Headers).*");
  private static final Pattern BLIND =
      Pattern.compile(
          ".*/ValidatableResponseLogSpec\\..*|io/restassured/response/\\w+\\.((then|and|assertThat|extract|response|andReturn|thenReturn|log|body|getBody|jsonPath|peek|prettyPeek)\\(\\).*"
              + "|(onFailMessage|(getS|s)tatus(Code|Line)|(getC|c)ontentType|(getC|c|getDetailedC|detailedC)ookies?|(getS|s)essionId|(getT|t)ime(In)?)\\(.*)"
              + "|java/net/http/HttpResponse(\\.(statusCode|headers|uri|request|version)|\\$BodyHandlers\\.(ofString|ofByteArray|discarding))\\(.*");
  private static final Pattern TAKES_HEADER =
      Pattern.compile(
          "(io/restassured/response/\\w+\\.(getH|h)eader|java/net/http/HttpHeaders\\.(firstValue|allValues))\\(Ljava/lang/String;.*");
  private static final Pattern GIVES_TEXT =
      Pattern.compile(
          "(java/net/http/HttpResponse\\.body|io/restassured/response/\\w+\\.asString)\\(\\).*");
  private static final Pattern TAKES_PATH =
      Pattern.compile(
          "io/restassured/(response/\\w+\\.(body|path)|path/json/JsonPath\\.get(Boolean|Char|Int|Byte|Short|Float|Double|Long|String|UUID|List|Map|Object|JsonObject)?)\\(Ljava/lang/String;.*");

  /** Ways to a body that do not lead through a response's own methods. */
  private static final Pattern SIDE_DOOR =
      Pattern.compile(
          "ResponseSpec|ResponseAware|FailureConfig|HttpClientFactory|^io/restassured/.*PrintStream|^java/lang/System\\.setOut");

  /** Its plain keys, up to the first that could be a method, an operator or a placeholder. */
  private static final Pattern KEY =
      Pattern.compile("\\G(?:^|\\.)([A-Za-z_]\\w*+)(?:\\[\\d++])*+(?=\\.|$)");

  /** Groovy may answer these from the map or the list itself. */
  private static final Set<String> NOT_KEYS =
      Set.of("class", "metaClass", "properties", "empty", "size", "length", "first", "last");

  private static final Predicate<Member> LOOKS = Library.remembering(Sight::mayLook);

  /** The sight of all that can run. There is none if it may see a whole body. */
  static Optional<Sight> of(Reach reach) {
    Set<List<String>> paths = new HashSet<>();
    Flow flow = new Flow(reach, paths);
    boolean isNarrow =
        !reach.isDynamic()
            && !reach.usesUnknownLibrary()
            && reach.all().allMatch(body -> gather(body, reach.code(), flow, paths));
    return isNarrow && !paths.contains(List.<String>of())
        ? Optional.of(new Sight(paths))
        : Optional.empty();
  }

  private static boolean gather(Body body, ProjectCode code, Flow flow, Set<List<String>> paths) {
    if (body.handles.stream().anyMatch(handle -> mayLook(handle, code))) {
      return false;
    }

    for (AbstractInsnNode instruction : body.method.instructions) {
      if (instruction instanceof MethodInsnNode call && mayLook(Member.of(call), code)) {
        String text = Member.of(call).text();
        if (SIDE_DOOR.matcher(text).find()) {
          return false;
        } else if (GIVES_TEXT.matcher(text).matches()) {
          flow.from(body, call);
        } else if (TAKES_HEADER.matcher(text).matches()) {
          // A fault changes the length, and no other header.
          if (body.operands()
              .first(call)
              .filter(name -> !name.equalsIgnoreCase("Content-Length"))
              .isEmpty()) {
            return false;
          }
        } else {
          Optional<List<String>> given =
              TAKES_PATH.matcher(text).matches() ? body.operands().paths(call) : Optional.empty();
          if (given.isEmpty()) {
            return false;
          }
          given.get().stream().map(Sight::keys).forEach(paths::add);
        }
      }
    }
    return true;
  }

  private static boolean mayLook(Member call, ProjectCode code) {
    return code.declaring(call).isEmpty() && LOOKS.test(call);
  }

  private static boolean mayLook(Member call) {
    String text = call.text();
    if (SIDE_DOOR.matcher(text).find()) {
      return true;
    }
    return OF_RESPONSES.matcher(call.owner()).matches()
        ? !BLIND.matcher(text).matches()
        : !call.owner().startsWith("io/restassured/")
            && call.descriptor().contains("io/restassured/");
  }

  private static List<String> keys(String path) {
    return path.contains("restAssuredJsonRootObject") || path.contains("binding")
        ? List.of()
        : KEY.matcher(path)
            .results()
            .map(key -> key.group(1))
            .takeWhile(key -> !NOT_KEYS.contains(key))
            .toList();
  }

  /** Whether a change to the value at this path cannot be seen. */
  public boolean misses(FieldPath changed) {
    List<String> keys =
        changed.steps().stream()
            .flatMap(
                step -> step instanceof FieldPath.Key key ? Stream.of(key.name()) : Stream.empty())
            .toList();
    return paths.stream()
        .allMatch(
            seen ->
                IntStream.range(0, Math.min(seen.size(), keys.size()))
                    .anyMatch(i -> !seen.get(i).equals(keys.get(i))));
  }
}
