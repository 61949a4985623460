package io.antigen.generator.author;

import java.util.Optional;

/**
 * Writes JUnit Jupiter and RestAssured tests. It is made with the spec, less its contracts, and
 * from then on learns only what an {@link Assignment} holds.
 *
 * <p>The generator adds one class to the package, {@code Api}. Every request starts from {@code
 * Api.request()}, a {@code RequestSpecification} with the base URL (the server's base path
 * included) and the user's headers, so a test uses the spec's paths as they are written. {@code
 * Api.anonymous()} is the same without those headers.
 *
 * <p>Source is checked against an allow-list before it runs. It may use:
 *
 * <ul>
 *   <li>its own classes, and {@code Api};
 *   <li>strings, numbers, collections, streams, regular expressions, {@code UUID}, {@code Random},
 *       {@code Base64}, {@code java.math}, {@code java.time}, {@code URI}, {@code URLEncoder},
 *       {@code StandardCharsets}, {@code System.nanoTime} and {@code currentTimeMillis};
 *   <li>Jupiter's test, lifecycle, naming and ordering annotations, {@code Assertions}, {@code
 *       Assumptions}, and parameterized tests with {@code @ValueSource} or {@code @CsvSource};
 *   <li>Hamcrest's matchers, except those for beans and XML;
 *   <li>RestAssured's request and response specifications, {@code Response}, {@code JsonPath},
 *       {@code ContentType}, and its JSON, encoder and redirect configuration.
 * </ul>
 *
 * <p>It may not use files, processes, threads, sockets, reflection ({@code Foo.class} as an
 * argument is fine), the rest of {@code System}, {@code RestAssured.given()} or its static fields,
 * proxies, filters, logging or XML paths.
 *
 * <p>A GPath string is Groovy, so it must be a compile-time constant in a plain grammar: names,
 * {@code 'quoted names'}, dots, {@code [0]}, {@code [-1]}, a closing {@code size()}, or {@code $}
 * or nothing for the root. It takes no arguments. For anything else, take the body as maps and
 * lists ({@code response.jsonPath().get("$")}) and use Java.
 */
public interface Author {
  /** Who writes, and where the spec is sent: the first line that is printed. */
  String introduction();

  /** The whole suite, including files of the last attempt that stay as they were. */
  Draft write(Assignment assignment) throws InterruptedException;

  /**
   * Whether feedback can change what it writes. If not, it is asked once, and each test that fails
   * against the API is reported as a finding and kept under {@code @Disabled} while the rest are
   * graded. Its tests should therefore not depend on each other or on {@code @BeforeAll}.
   */
  boolean revises();

  /** What its work has cost so far, if anything. */
  default Optional<String> cost() {
    return Optional.empty();
  }
}
