package io.antigen.processor.diagnostic;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.tools.Diagnostic.Kind;

/** Collects every mistake, so that one compile reports them all. */
public final class Diagnostics {
  private record Finding(Position at, Kind kind, String text) {
    String line() {
      return at + ": " + text;
    }
  }

  /** A set, as a mistake under an anchor is found again at each alias. */
  private final Set<Finding> findings = new LinkedHashSet<>();

  public void report(Position at, Message message, Object... arguments) {
    findings.add(new Finding(at, message.kind, message.text(arguments)));
  }

  public boolean hasErrors() {
    return findings.stream().anyMatch(finding -> finding.kind() == Kind.ERROR);
  }

  /** The findings by file and line, each with its place. */
  public List<String> lines() {
    return inOrder().map(Finding::line).toList();
  }

  /** Prints the findings by file and line. */
  public void printTo(Messager messager) {
    inOrder().forEach(finding -> messager.printMessage(finding.kind(), finding.line()));
  }

  private Stream<Finding> inOrder() {
    return findings.stream().sorted(Comparator.comparing(Finding::at, Position.IN_READING_ORDER));
  }
}
