package io.antigen.runtime.report;

import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;
import io.antigen.runtime.report.template.JtereportGenerated;
import io.antigen.runtime.verdict.Score;
import java.util.function.UnaryOperator;

/**
 * antigen_report.html: one file that needs no network. The template escapes all that it is given.
 */
record HtmlReport(Score score, UnaryOperator<String> redact) {
  String render() {
    StringOutput html = new StringOutput();
    JtereportGenerated.render(new OwaspHtmlTemplateOutput(html), null, score, redact);
    return html.toString();
  }
}
