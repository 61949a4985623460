package io.antigen.generator.author.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.antigen.generator.author.Assignment;
import io.antigen.generator.author.Draft;
import io.antigen.generator.author.Feedback;
import io.antigen.processor.source.Spec;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CautionTest {
  @TempDir Path folder;

  private Draft.Written write(String paths) throws Exception {
    Path spec =
        Files.writeString(
            folder.resolve("spec.yaml"), "openapi: 3.0.3\npaths:\n" + paths.indent(2));
    return (Draft.Written)
        new BuiltinAuthor(Spec.load(spec))
            .write(
                new Assignment("generated", List.of(), List.of(), List.of(), new Feedback.None()));
  }

  /** The requests that a suite sends to a server whose every answer is a 200 about object 1. */
  private Set<String> requests(String paths, Map<String, String> properties) throws Exception {
    Set<String> requests = ConcurrentHashMap.newKeySet();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            requests.add(
                exchange.getRequestMethod()
                    + " "
                    + exchange.getRequestURI()
                    + exchange.getRequestHeaders().getOrDefault("X-Tenant", List.of()));
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write("{\"id\":1}".getBytes(UTF_8));
          }
        });
    server.start();
    try {
      String url = "http://127.0.0.1:" + server.getAddress().getPort();
      CompiledSuite.of(write(paths).sources(), url, folder).run(properties);
    } finally {
      server.stop(0);
    }
    return requests;
  }

  @Test
  void aPostThatActsOnWhatIsThereIsNotCalled() throws Exception {
    String paths =
        """
        /alerts/mark-read: {post: {}}
        /orders/delete/bulk: {post: {}}
        /user/password: {post: {}}
        /theme:
          get: {responses: {200: {content: {application/json: {schema: {properties: {dark: {type: boolean}}}}}}}}
          post: {requestBody: {content: {application/json: {schema: {properties: {dark: {type: boolean}}}}}}}
        /search: {post: {}}
        /archive: {post: {responses: {201: {description: Made}}}}
        /orders: {post: {}}
        /orders/cancel:
          post: {requestBody: {required: true, content: {application/json: {schema: {required: [orderId], properties: {orderId: {type: string}}}}}}}
        """;
    assertThat(write(paths).notes())
        .map(note -> note.replaceFirst(" is not called.*", ""))
        .containsExactlyInAnyOrder(
            "POST /alerts/mark-read",
            "POST /orders/delete/bulk",
            "POST /user/password",
            "POST /theme");
  }

  @Test
  void anObjectThatWasThereAlreadyIsNotDeleted() throws Exception {
    String paths =
        """
        /labels: {post: {responses: {200: {description: It exists already}, 201: {description: Made}}}}
        /labels/{id}: {delete: {}}
        /notes: {post: {responses: {200: {description: OK}, 201: {description: Created}}}}
        /notes/{id}: {delete: {}}
        """;
    assertThat(requests(paths, Map.of()))
        .containsExactlyInAnyOrder("POST /labels[]", "POST /notes[]", "DELETE /notes/1[]");
  }

  @Test
  void theUsersHeadersStandInForRequiredOnes() throws Exception {
    String paths =
        """
        /notes:
          get:
            parameters:
              - {name: X-Tenant, in: header, required: true, schema: {type: string}, example: live}
              - {name: X-Api-Key, in: header, required: true, schema: {type: string}}
        """;
    assertThat(
            requests(
                paths,
                Map.of("antigen.header.X-Tenant", "trial", "antigen.header.X-Api-Key", "key")))
        .containsExactly("GET /notes[trial]");
  }
}
