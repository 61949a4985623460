package io.antigen.runtime.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;
import io.antigen.runtime.report.template.JtereportGenerated;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;

/**
 * antigen_report.html: one file that needs no network. The template writes the summary, and a
 * script draws the rest from the JSON report, a page at a time.
 *
 * @param data the JSON report, fit to stand inside a script element
 */
public record HtmlReport(Assessment assessment, String data, String style, String script) {
  private static final List<String> SCRIPTS =
      List.of("parts.js", "gaps.js", "endpoints.js", "tests.js", "coverage.js", "page.js");

  static String render(Assessment assessment, String json) throws IOException {
    StringBuilder script = new StringBuilder("'use strict';\n");
    for (String name : SCRIPTS) {
      script.append(resource(name));
    }
    // In JSON a '<' can only be in a string, and without one nothing can end the element.
    String data = json.replace("<", "\\u003c");
    StringOutput html = new StringOutput(data.length() + (1 << 16));
    JtereportGenerated.render(
        new OwaspHtmlTemplateOutput(html),
        null,
        new HtmlReport(assessment, data, resource("page.css"), script.toString()));
    return html.toString();
  }

  /** Lets the page run its own script and style, and load, send or run nothing else. */
  public String policy() {
    return "default-src 'none'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; style-src "
        + hash(style)
        + "; script-src "
        + hash(script);
  }

  /** A browser hashes the text after it has made every line end a line feed. */
  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(HtmlReport.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }

  private static String hash(String text) {
    try {
      return "'sha256-"
          + Base64.getEncoder()
              .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)))
          + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256", e);
    }
  }
}
