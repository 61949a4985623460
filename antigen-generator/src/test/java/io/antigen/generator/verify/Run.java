package io.antigen.generator.verify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.antigen.generator.cli.Antigen;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One {@code antigen verify}, as a user runs it. */
record Run(int exitCode, String output, Path reports) {
  static Run of(Path folder, Path spec, String url, String... more) throws IOException {
    Path reports = Files.createTempDirectory(folder, "reports");
    StringWriter output = new StringWriter();
    PrintWriter out = new PrintWriter(output);
    Stream<String> usual =
        Stream.of(
            "verify",
            "--spec",
            spec.toString(),
            "--base-url",
            url,
            "--report-dir",
            reports.toString());
    int exitCode =
        Antigen.run(out, out, Stream.concat(usual, Stream.of(more)).toArray(String[]::new));
    return new Run(exitCode, output.toString(), reports);
  }

  String report(String name) throws IOException {
    return Files.readString(reports.resolve(name));
  }

  JsonNode json() throws IOException {
    return new ObjectMapper().readTree(report(Reports.JSON));
  }

  /** Each failure as its operation, its kind and the length of its sequence. */
  List<String> failures() throws IOException {
    return json()
        .get("failures")
        .valueStream()
        .map(
            each ->
                each.get("operation").asText()
                    + " "
                    + each.get("kind").asText()
                    + " "
                    + each.get("steps"))
        .toList();
  }
}
