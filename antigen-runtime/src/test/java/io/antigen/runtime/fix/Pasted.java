package io.antigen.runtime.fix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.builder.ResponseBuilder;
import io.restassured.response.ValidatableResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/** Suggestions, compiled by javac and run by RestAssured. */
final class Pasted implements AutoCloseable {
  private final URLClassLoader loader;
  private final List<String> codes;

  Pasted(List<String> codes, Path folder) throws IOException {
    this.codes = codes;
    String methods =
        IntStream.range(0, codes.size())
            .mapToObj(
                i ->
                    "public static void check"
                        + i
                        + "(io.restassured.response.ValidatableResponse then) {\nthen"
                        + codes.get(i)
                        + ";\n}\n")
            .collect(Collectors.joining());
    Path source =
        Files.writeString(
            folder.resolve("Checks.java"),
            "import static org.hamcrest.Matchers.*;\npublic class Checks {\n" + methods + "}");
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                errors,
                errors,
                "-proc:none",
                "-Xlint:all,-path",
                "-Werror",
                "-encoding",
                "UTF-8",
                "-cp",
                System.getProperty("java.class.path"),
                source.toString());
    assertThat(exit).as(errors.toString(UTF_8)).isZero();
    loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
  }

  /** Why a suggestion fails on a response, if it does. */
  Optional<Throwable> failure(String code, int status, String contentType, String body)
      throws ReflectiveOperationException {
    ValidatableResponse then =
        new ResponseBuilder()
            .setStatusCode(status)
            .setContentType(contentType)
            .setBody(body.getBytes(UTF_8))
            .build()
            .then();
    try {
      loader
          .loadClass("Checks")
          .getMethod("check" + codes.indexOf(code), ValidatableResponse.class)
          .invoke(null, then);
      return Optional.empty();
    } catch (InvocationTargetException e) {
      return Optional.of(e.getCause());
    }
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}
