package io.antigen.generator.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Accounts 1 to 4 are other people's, and a payment names one in a field called "to". */
class AccountsTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String KEY = "k3yAAAABBBBCCCCDDDDEEEEFFFF";
  private static final String SPEC =
      """
      openapi: 3.0.3
      info: {title: Accounts, version: "1"}
      paths:
        /accounts:
          post:
            x-ensures: [ENSURES]
            requestBody:
              content: &account
                application/json:
                  schema: &schema
                    type: object
                    required: [name]
                    properties: {id: {type: integer, readOnly: true}, name: {type: string}}
            responses: &one {"200": {description: "", content: *account}}
          get:
            responses:
              "200": {description: "", content: {application/json: {schema: {type: array, items: *schema}}}}
        /accounts/{id}:
          parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
          get: {responses: *one}
          delete: {responses: {"200": {description: ""}}}
        /payments:
          post:
            x-requires: [REQUIRES]
            requestBody:
              content:
                application/json:
                  schema: {type: object, required: [to], properties: {to: {type: integer}}}
            responses: {"201": {description: ""}}
      """;

  @TempDir Path folder;
  private final Map<Integer, ObjectNode> accounts = new ConcurrentSkipListMap<>();
  private final List<Integer> paid = new CopyOnWriteArrayList<>();
  private HttpServer server;
  private volatile String habit = "";
  private int lastId;

  @BeforeEach
  void start() throws IOException {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    while (lastId < 4) {
      open("theirs");
    }
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::serve);
    server.start();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private ObjectNode open(String name) {
    ObjectNode account = JSON.createObjectNode().put("id", ++lastId).put("name", name);
    accounts.put(lastId, account);
    return account;
  }

  private void serve(HttpExchange exchange) throws IOException {
    if (habit.equals("keeps a POST waiting") && exchange.getRequestMethod().equals("POST")) {
      habit = "";
      return;
    }
    try (exchange) {
      Object answer = answer(exchange, JSON.readTree(exchange.getRequestBody()));
      byte[] body = String.valueOf(answer == null ? "{}" : answer).getBytes(UTF_8);
      exchange.sendResponseHeaders(answer == null ? 404 : 200, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private Object answer(HttpExchange exchange, JsonNode sent) {
    String path = exchange.getRequestURI().getPath();
    int id = path.matches("/accounts/\\d{1,9}") ? Integer.parseInt(path.substring(10)) : 0;
    return switch (exchange.getRequestMethod() + " " + path) {
      case "GET /accounts" -> accounts.values();
      case "POST /accounts" -> {
        ObjectNode account =
            open(
                habit.equals("renames")
                    ? "x".repeat(65) + exchange.getRequestHeaders().getFirst("X-Tenant")
                    : sent.get("name").asText());
        yield habit.equals("refuses and stores") ? null : account;
      }
      case "POST /payments" ->
          accounts.containsKey(sent.get("to").asInt()) ? paid.add(sent.get("to").asInt()) : null;
      default -> exchange.getRequestMethod().equals("GET") ? accounts.get(id) : accounts.remove(id);
    };
  }

  private Run verify(String habit, String requires, String ensures) throws IOException {
    this.habit = habit;
    return Run.of(
        folder,
        Files.writeString(
            folder.resolve("accounts.yaml"),
            SPEC.replace("REQUIRES", requires).replace("ENSURES", ensures)),
        "http://127.0.0.1:" + server.getAddress().getPort(),
        "--seed=1",
        "--rounds=1",
        "--timeout=3",
        "--header=X-Tenant: " + KEY);
  }

  @Test
  void paysNoStrangerOnAPlainSpec() throws IOException {
    Run run = verify("", "", "");
    assertThat(run.exitCode()).as(run.output()).isZero();
    assertThat(run.output()).contains("POST /payments (inferred): never succeeded");
    assertThat(paid).isEmpty();
  }

  @Test
  void paysItsOwnAccountsWhereAPreconditionSearchesTheListing() throws IOException {
    Run run =
        verify(
            "", "'exists a in response_body(GET /accounts) :- a.id == request_body(this).to'", "");
    assertThat(run.exitCode()).as(run.output()).isZero();
    assertThat(paid).isNotEmpty().allMatch(id -> id > 4);
  }

  @Test
  void listsWhatARefusalStored() throws IOException {
    assertThat(verify("refuses and stores", "", "").output())
        .contains("NOT REMOVED  what POST /accounts may have made (it gave 404)")
        .contains("(" + (accounts.size() - 4) + " times)");
  }

  @Test
  void listsWhatATimeOutMayYetStore() throws IOException {
    assertThat(verify("keeps a POST waiting", "", "").output())
        .contains("NOT REMOVED  what POST /accounts may have made (it gave no answer within 3 s)");
  }

  @Test
  void removesAnObjectWhoseTextTheServiceReplaced() throws IOException {
    Run run = verify("renames", "", "");
    assertThat(run.exitCode()).as(run.output()).isZero();
    assertThat(accounts).containsOnlyKeys(1, 2, 3, 4);
  }

  @Test
  void namesTheFieldThatDiffersWithNoPartOfACredential() throws IOException {
    Run run = verify("renames", "", "'response_body(this) == request_body(this)'");
    assertThat(run.output())
        .contains("response_body(this).name is \"xxx", "request_body(this).name is")
        .doesNotContain(KEY.substring(0, 4));
  }
}
