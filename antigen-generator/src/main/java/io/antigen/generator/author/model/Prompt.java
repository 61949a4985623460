package io.antigen.generator.author.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.antigen.generator.author.Assignment;
import io.antigen.generator.author.Feedback;
import io.antigen.generator.author.Feedback.Problem;
import io.antigen.generator.author.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * All that a model is told about one portion.
 *
 * @param own the portion's sources so far
 * @param others the names of the other portions' classes
 */
record Prompt(Assignment assignment, Portion portion, List<Source> own, Collection<String> others) {
  private static final int MOST_PROBLEMS = 30;

  static String instructions() throws IOException {
    try (InputStream text = requireNonNull(Prompt.class.getResourceAsStream("instructions.txt"))) {
      return new String(text.readAllBytes(), UTF_8);
    }
  }

  /** The problems that are in this portion's files. */
  List<Problem> problems() {
    return assignment.feedback().problems().stream()
        .filter(
            problem ->
                own.stream().anyMatch(source -> source.className().equals(problem.className())))
        .toList();
  }

  /** {@code redact} takes credentials out of what the user wrote. */
  String text(UnaryOperator<String> redact) {
    List<String> parts = new ArrayList<>();
    parts.add("The OpenAPI document:\n" + redact.apply(portion.document()));
    parts.add("Test these operations:\n" + bullets(portion.endpoints()));
    parts.add("The package is " + assignment.packageName() + ".");
    if (!assignment.headerNames().isEmpty()) {
      parts.add(
          "Api.request() sends these headers: "
              + String.join(", ", assignment.headerNames())
              + ".");
    }
    if (!others.isEmpty()) {
      parts.add("These class names are taken: " + String.join(", ", others) + ".");
    }
    if (!assignment.guidance().isEmpty()) {
      parts.add("The team asks for this:\n" + redact.apply(bullets(assignment.guidance())));
    }
    if (!own.isEmpty()) {
      parts.add("The files so far:");
      own.forEach(source -> parts.add("```java\n" + source.text().strip() + "\n```"));
      parts.add(request());
    }
    return String.join("\n\n", parts);
  }

  private String request() {
    if (assignment.feedback() instanceof Feedback.TooWeak weak) {
      return "The whole suite passes, but it also passed with, or never asked for, "
          + weak.escapes()
          + " wrong responses. Reach more, and assert more. Answer with the files that you change or add.";
    }
    String listed = bullets(problems().stream().map(Problem::text).limit(MOST_PROBLEMS).toList());
    String files =
        problems().stream().map(Problem::className).distinct().collect(Collectors.joining(", "));
    return (assignment.feedback() instanceof Feedback.DoesNotCompile
            ? "They do not compile:\n" + listed
            : "These tests fail against the live API:\n"
                + listed
                + "\nWhere the server breaks its own document, do not weaken the assertion: put it in a test"
                + " of its own, under @Disabled(\"Finding: <what is wrong>\").")
        + "\n\nRewrite only these, whole: "
        + files
        + ".";
  }

  private static String bullets(List<?> items) {
    return items.stream().map(item -> "- " + item).collect(Collectors.joining("\n"));
  }
}
