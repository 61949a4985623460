package io.antigen.generator.verify;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.antigen.generator.verify.Result.Coverage;
import io.antigen.generator.verify.Result.Failure;
import io.antigen.runtime.disk.Disk;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A result for the console, and as JSON, HTML and JUnit XML. */
public record Reports(Result result) {
  public static final String HTML = "verify_report.html";
  static final String JSON = "verify_report.json";
  static final String XML = "TEST-antigen-verify.xml";

  public void write(Path folder) throws IOException {
    StringOutput page = new StringOutput();
    TemplateEngine.createPrecompiled(
            null,
            ContentType.Html,
            Reports.class.getClassLoader(),
            Reports.class.getPackageName() + ".template")
        .render("verify.jte", result, page);
    Disk.writeWhole(folder.resolve(HTML), page.toString());
    Disk.writeWhole(folder.resolve(JSON), json().toPrettyString());
    try {
      Disk.writeWhole(folder.resolve(XML), xml());
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  public List<String> console() {
    List<String> lines = new ArrayList<>();
    result.failures().forEach(failure -> lines.add(block("FAIL  ", failure) + "\n"));
    result
        .unconfirmed()
        .forEach(failure -> lines.add(block("SEEN ONCE, NOT CONFIRMED  ", failure) + "\n"));
    if (result.operations().stream()
        .anyMatch(each -> each.passed() + each.failed() + each.inconclusive() > 0)) {
      lines.add("  Pass  Fail  Inconclusive");
      for (Coverage each : result.operations()) {
        lines.add(
            String.format(
                Locale.ROOT,
                "%6d%6d%14d  %s%s%s",
                each.passed(),
                each.failed(),
                each.inconclusive(),
                each.operation(),
                each.isInferred() ? " (inferred)" : "",
                each.gap().isEmpty() ? "" : ": " + each.gap()));
      }
      lines.add("");
    }
    result.leftovers().forEach(left -> lines.add("NOT REMOVED  " + left));
    lines.addAll(result.notes());
    lines.add(result.headline());
    return lines;
  }

  private static String block(String label, Failure failure) {
    Breach breach = failure.breach();
    List<String> lines =
        new ArrayList<>(List.of(label + breach.operation() + ": " + breach.headline()));
    if (!breach.formula().isEmpty()) {
      lines.add(
          breach.formula() + (breach.position().isEmpty() ? "" : "  (" + breach.position() + ")"));
    }
    lines.add(breach.values());
    failure.also().forEach(symptom -> lines.add("also " + symptom));
    failure.script().forEach(command -> lines.add("  " + command));
    return String.join("\n      ", lines);
  }

  private ObjectNode json() {
    ObjectNode root = new ObjectMapper().createObjectNode();
    root.put("schema_version", 1)
        .put("service", result.service())
        .put("seed", result.seed())
        .put("requests", result.requests())
        .put("trouble", result.trouble().orElse(null));
    add(root.putArray("failures"), result.failures());
    add(root.putArray("unconfirmed"), result.unconfirmed());
    ArrayNode operations = root.putArray("operations");
    for (Coverage each : result.operations()) {
      operations
          .addObject()
          .put("operation", each.operation())
          .put("verdict", each.verdict())
          .put("inferred", each.isInferred())
          .put("passed", each.passed())
          .put("failed", each.failed())
          .put("inconclusive", each.inconclusive())
          .put("ran_with_preconditions_true", each.allowed())
          .put("succeeded", each.succeeded())
          .put("remark", each.remark());
    }
    result.leftovers().forEach(root.putArray("not_removed")::add);
    result.notes().forEach(root.putArray("notes")::add);
    return root;
  }

  private static void add(ArrayNode array, List<Failure> failures) {
    for (Failure failure : failures) {
      Breach breach = failure.breach();
      ObjectNode node =
          array
              .addObject()
              .put("operation", breach.operation())
              .put("kind", breach.kind().name().toLowerCase(Locale.ROOT))
              .put("summary", breach.headline())
              .put("formula", breach.formula())
              .put("position", breach.position())
              .put("values", breach.values())
              .put("steps", failure.steps());
      failure.script().forEach(node.putArray("curl")::add);
      failure.also().forEach(node.putArray("also")::add);
    }
  }

  private String xml() throws XMLStreamException {
    StringWriter text = new StringWriter();
    XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    List<Coverage> operations = result.operations();
    long errors = result.trouble().stream().count();
    xml.writeStartDocument("UTF-8", "1.0");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "antigen verify");
    xml.writeAttribute("tests", String.valueOf(operations.size() + errors));
    xml.writeAttribute(
        "failures", String.valueOf(operations.stream().filter(each -> each.failed() > 0).count()));
    xml.writeAttribute("errors", String.valueOf(errors));
    xml.writeAttribute(
        "skipped", String.valueOf(operations.stream().filter(each -> !each.isTested()).count()));
    for (Coverage each : operations) {
      String failures =
          result.failures().stream()
              .filter(failure -> failure.involves(each.operation()))
              .map(failure -> block("", failure))
              .collect(Collectors.joining("\n\n", "", "\n\n--seed " + result.seed()));
      testCase(
          xml,
          each.operation(),
          each.failed() > 0 ? "failure" : each.isTested() ? "" : "skipped",
          each.failed() > 0 ? failures : each.gap());
    }
    if (errors > 0) {
      testCase(xml, "the run", "error", result.trouble().orElseThrow());
    }
    xml.writeEndDocument();
    xml.close();
    return text.toString();
  }

  private static void testCase(XMLStreamWriter xml, String name, String outcome, String detail)
      throws XMLStreamException {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", "antigen.verify");
    xml.writeAttribute("name", legal(name));
    if (!outcome.isEmpty()) {
      xml.writeStartElement(outcome);
      xml.writeAttribute("message", legal(detail.lines().findFirst().orElse("")));
      xml.writeCharacters(legal(detail));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  /** XML 1.0 cannot hold these even when they are escaped. */
  private static String legal(String text) {
    return text.replaceAll("[\\p{Cntrl}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\\n\\t]]", "?");
  }
}
