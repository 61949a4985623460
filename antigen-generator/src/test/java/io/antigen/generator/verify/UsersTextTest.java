package io.antigen.generator.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.antigen.runtime.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A spec and a service that say things which a shell, XML or HTML could take for their own. */
class UsersTextTest {
  private static final String TEXT = "'\"*/ \\u000a {{x}} $(touch a) `touch b` ]]></script>&数";
  private static final String SPEC =
      """
      openapi: 3.0.3
      paths:
        /items:
          post:
            x-ensures: ["response_body(this).said == 1"]
            parameters: [{name: q, in: query, required: true, schema: {type: string, enum: [%1$s]}}]
            requestBody:
              content:
                application/json:
                  schema: {type: object, required: [%1$s], properties: {%1$s: {type: string, enum: [%1$s]}}}
            responses:
              "200": {description: "", content: {application/json: {schema: {properties: {id: {type: string}, said: {}}}}}}
        /items/{id}:
          parameters: [{name: id, in: path, required: true, schema: {type: string}}]
          delete: {responses: {"200": {description: ""}}}
      """
          .formatted(Json.string(TEXT));

  @TempDir static Path folder;
  private static final List<String> RECEIVED = new CopyOnWriteArrayList<>();
  private static HttpServer server;
  private static Run run;

  @BeforeAll
  static void verifyInATurkishLocale() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", UsersTextTest::serve);
    server.start();
    Path spec =
        Files.writeString(folder.resolve("my spec.yaml"), "\uFEFF" + SPEC.replace("\n", "\r\n"));
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      run =
          Run.of(
              folder,
              spec,
              "http://127.0.0.1:" + server.getAddress().getPort(),
              "--seed=1",
              "--rounds=1");
    } finally {
      Locale.setDefault(before);
    }
    assertThat(run.failures()).as(run.output()).containsExactly("POST /items postcondition 1");
  }

  private static void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      RECEIVED.add(
          exchange.getRequestURI().getQuery()
              + " "
              + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
      byte[] body =
          Json.object(Map.of("id", String.valueOf(RECEIVED.size()), "said", TEXT + "\uFFFF"))
              .toString()
              .getBytes(UTF_8);
      exchange.getResponseHeaders().add("Connection", "close");
      exchange.sendResponseHeaders(200, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  @AfterAll
  static void stop() {
    server.stop(0);
  }

  @Test
  void theXmlIsWellFormedAndHasTheText() throws Exception {
    var xml =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(run.reports().resolve(Reports.XML).toFile());

    assertThat(xml.getElementsByTagName("failure").item(0).getTextContent())
        .contains("$(touch a) `touch b` ]]></script>&数?");
  }

  @Test
  void thePageGainsNoTag() throws IOException {
    assertThat(run.report(Reports.HTML))
        .contains("&lt;/script&gt;&amp;数")
        .doesNotContain("</script>");
  }

  @Test
  void theCurlCommandSendsTheTextAndRunsNoneOfIt(@TempDir Path empty) throws Exception {
    assumeTrue(
        Files.isExecutable(Path.of("/bin/sh")) && Files.isExecutable(Path.of("/usr/bin/curl")));
    JsonNode commands = run.json().get("failures").get(0).get("curl");
    Path script =
        Files.writeString(
            folder.resolve("again.sh"),
            commands.valueStream().map(JsonNode::asText).collect(Collectors.joining("\n")));
    RECEIVED.clear();

    ProcessBuilder shell =
        new ProcessBuilder("/bin/sh", script.toString()).directory(empty.toFile());
    shell.environment().put("no_proxy", "127.0.0.1");
    assertThat(shell.start().waitFor()).isZero();

    assertThat(RECEIVED)
        .containsExactly("q=" + TEXT + " " + new ObjectMapper().createObjectNode().put(TEXT, TEXT));
    assertThat(empty).isEmptyDirectory();
  }
}
