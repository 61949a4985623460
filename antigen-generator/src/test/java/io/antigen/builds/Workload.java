package io.antigen.builds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A generated project for the benchmark. Each class logs in, and each test reads an item and checks
 * three of its counts. One test in three takes the whole body, as a map or as text.
 *
 * @param rules each is about one count, and has two faults
 * @param history how many further objects each body has
 * @param shelves how many resources the spec has
 */
record Workload(boolean restAssured, int tests, int rules, int history, int shelves) {
  static final long SEED = Long.getLong("seed", 1);
  private static final int PER_CLASS = 8;
  private static final int CHECKS = 3;

  private static final String REST_ASSURED =
      """
      static String token;
      @BeforeAll static void logIn() { token = given().post(API + "/sessions").path("token"); }
      static io.restassured.response.ValidatableResponse read(int item) {
        return given().auth().oauth2(token).get(API + "/shelf0/" + item).then().statusCode(200);
      }
      """;
  private static final String JDK =
      """
      static final HttpClient CLIENT = HttpClient.newHttpClient();
      static final ObjectMapper JSON = new ObjectMapper();
      static String session;
      @BeforeAll static void logIn() throws Exception { session = JSON.readTree(send(request("/sessions").POST(HttpRequest.BodyPublishers.noBody()))).get("token").asText(); }
      static HttpRequest.Builder request(String path) { return HttpRequest.newBuilder(java.net.URI.create(API + path)); }
      static String send(HttpRequest.Builder request) throws Exception { return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString()).body(); }
      """;
  private static final String CLASS =
      """
      package warehouse;
      import static io.restassured.RestAssured.given;
      import static org.assertj.core.api.Assertions.assertThat;
      import static org.hamcrest.Matchers.equalTo;
      import com.fasterxml.jackson.databind.ObjectMapper;
      import java.net.http.*;
      import org.junit.jupiter.api.*;
      class %s {
      %s}
      """;
  private static final String SHELF =
      """
        /shelf%1$d:
          post:
            summary: Puts a new item on shelf %1$d, and gives it the next free number.
            responses: {'200': {description: The item., content: {application/json: {schema: {$ref: '#/components/schemas/Item'}}}}}
        /shelf%1$d/{id}:
          parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
          get: &read%1$d
            responses:
              '200': {description: The item., content: {application/json: {schema: {$ref: '#/components/schemas/Item'}}}}
              '404': {description: There is no such item on this shelf.}
          delete: *read%1$d
      """;

  int faults() {
    return 2 * rules;
  }

  /** How many of the tests' replays must end as caught. */
  int catches() {
    return tests * CHECKS * 2;
  }

  /** Lays it out. {@code annotation} marks each test. */
  Project project(String name, String annotation) throws IOException {
    Project project =
        new Project("benchmark, " + name)
            // Otherwise Maven would find this checkout's JVM options above it.
            .write(".mvn/jvm.config", "")
            .write("pom.xml", Files.readString(Path.of("src/test/projects/habits/pom.xml")))
            .write(
                "src/test/java/warehouse/Api.java",
                CLASS.formatted(
                    "Api",
                    "static final String API = System.getProperty(\"api\");\n"
                        + (restAssured ? REST_ASSURED : JDK)))
            .write(Project.RESOURCES + "generation/api-specs.yaml", spec())
            .write(
                Project.RESOURCES + "simulation/invariants/items.yml",
                "invariants:\n  /shelf0/{id}:\n    GET:\n      invariants:\n"
                    + each(
                        rules,
                        "        - {name: positive%1$d, field: count%1$d, greater_than: 0}\n"));
    Random dice = new Random(SEED);
    for (int first = 0; first < tests; first += PER_CLASS) {
      String methods =
          IntStream.range(first, Math.min(tests, first + PER_CLASS))
              .mapToObj(
                  number ->
                      annotation
                          + " void reads"
                          + number
                          + "() throws Exception { "
                          + test(number, dice)
                          + "; }\n")
              .collect(Collectors.joining());
      project.write(
          "src/test/java/warehouse/Items" + first + "Test.java",
          CLASS.formatted("Items" + first + "Test extends Api", methods));
    }
    return project;
  }

  private String test(int number, Random dice) {
    int item = 1 + dice.nextInt(WarehouseApi.ITEMS);
    String start = "read(%d)";
    String check = ".body(\"count%d\", equalTo(%d))";
    boolean takesAll = number % 3 == 0;
    if (!restAssured && !takesAll) {
      start = "var item = JSON.readTree(send(request(\"/shelf0/%d\")))";
      check = "; assertThat(item.get(\"count%d\").asInt()).isEqualTo(%d)";
    } else if (!restAssured) {
      start = "assertThat(send(request(\"/shelf0/%d\")))";
      check = ".contains(\"\\\"count%d\\\":%d,\")";
    } else if (takesAll) {
      start = "assertThat(read(%d).extract().jsonPath().getMap(\"\"))";
      check = ".containsEntry(\"count%d\", %d)";
    }
    StringBuilder test = new StringBuilder(start.formatted(item));
    for (int field : dice.ints(0, rules).distinct().limit(CHECKS).toArray()) {
      test.append(check.formatted(field, WarehouseApi.count(item, field)));
    }
    return test.toString();
  }

  private String spec() {
    return "openapi: 3.0.3\ninfo: {title: Warehouse, version: '1'}\npaths:\n"
        + each(shelves, SHELF)
        + "components:\n  schemas:\n    Item:\n      type: object\n      required: [id]\n      properties:\n        id: {type: integer}\n"
        + each(rules, "        count%d: {type: integer, minimum: 1}\n");
  }

  private static String each(int times, String template) {
    return IntStream.range(0, times).mapToObj(template::formatted).collect(Collectors.joining());
  }
}
