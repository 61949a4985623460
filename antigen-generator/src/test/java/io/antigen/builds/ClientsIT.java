package io.antigen.builds;

import static io.antigen.builds.Project.GRADE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's table of clients. */
class ClientsIT {
  private static final List<String> SPRING =
      List.of("RestTemplate", "TestRestTemplate", "WebTestClient");
  private static final List<String> OTHERS =
      List.of(
          "RestAssured",
          "java.net.http",
          "HttpURLConnection",
          "OkHttp",
          "Retrofit",
          "Apache4",
          "Apache5",
          "RestClient");

  @TempDir Path certificates;

  private static Project project(String name) throws IOException {
    return new Project(name).copy(Path.of("src/test/projects/clients"), "");
  }

  private static void keytool(Project project, String store, String... arguments)
      throws IOException {
    String tool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    Stream<String> command = Stream.of(tool, "-storepass", "changeit", "-keystore", store);
    project.run(Stream.concat(command, Stream.of(arguments)).toArray(String[]::new)).passed();
  }

  /** Makes a certificate, and gives the options that have the API serve it and the JVM trust it. */
  private String overHttps(Project project) throws IOException {
    String store = certificates.resolve("api.p12").toString();
    keytool(
        project,
        store,
        "-genkeypair",
        "-keyalg",
        "RSA",
        "-dname",
        "CN=localhost",
        "-ext",
        "san=dns:localhost");
    // Tomcat reads the trust store too, and wants a certificate in it that has no key.
    keytool(project, store, "-exportcert", "-file", "api.crt");
    keytool(project, store, "-importcert", "-noprompt", "-alias", "trusted", "-file", "api.crt");
    return "-DargLine=-Dserver.ssl.key-store=%1$s -Dserver.ssl.key-store-password=changeit"
            .formatted(store)
        + " -Djavax.net.ssl.trustStore=%1$s -Djavax.net.ssl.trustStorePassword=changeit"
            .formatted(store);
  }

  private static void assertGraded(Report report, List<String> clients) {
    for (String client : clients) {
      assertThat(report.statuses())
          .containsEntry("GET /things/" + client + " checked", "guarded")
          .containsEntry("GET /things/" + client + " unchecked", "gap");
    }
  }

  private static void assertAllGradedAndSealed(Project project) throws IOException {
    List<String> clients = Stream.concat(SPRING.stream(), OTHERS.stream()).toList();
    assertGraded(project.report(), clients);
    assertGraded(project.report(), List.of("WireMock"));
    assertThat(project.read("target/requests").lines())
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(clients.stream(), Stream.of("RestAssured", "Reactor")).toList());
    assertThat(project.report().tests("not_graded")).containsExactly("clients.ReactorTest");
    assertThat(project.report().json().get("not_graded").toString())
        .contains("WebClient", "JdkClientHttpConnector");
  }

  @Test
  void everyClientIsGradedOverHttp() throws IOException {
    Project project = project("clients").linted();
    project.maven("test", GRADE).passed();
    assertAllGradedAndSealed(project);
  }

  @Test
  void everyClientIsGradedOverHttps() throws IOException {
    Project project = project("clients, HTTPS");
    Project.otherJdk().ifPresent(project::withJdk);
    project
        .maven(
            "test",
            GRADE,
            overHttps(project),
            "-Drest-assured.version=6.3.0",
            "-Dgroovy.version=5.0.8")
        .passed();
    assertAllGradedAndSealed(project);
  }

  @Test
  void springIsKeptFromReactorAndGradedOverHttpsOfflineToo() throws IOException {
    Project project =
        project("clients, no Apache")
            .edit(
                "pom.xml",
                "<dependency><groupId>org.apache.httpcomponents.client5</groupId><artifactId>httpclient5</artifactId></dependency>",
                "");
    Files.delete(project.path("src/test/java/clients/Apache5Test.java"));
    String https = overHttps(project);
    project
        .maven("test", GRADE, https, "-Dtest=SpringClientsTest", "-Dantigen.saveRecordings=true")
        .passed();
    assertGraded(project.report(), SPRING);

    assertThat(project.maven("test", https, "-Dtest=AntigenReplaySuite").output())
        .contains("Failures: " + SPRING.size() + ", Errors: 0");
    assertGraded(project.report(), SPRING);
    assertThat(project.read("target/requests").lines()).containsExactlyInAnyOrderElementsOf(SPRING);
  }
}
