package io.antigen.runtime.report;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text for a console. */
final class Paragraphs {
  static final String INDENT = "     ";

  /** A response or a message could otherwise send the terminal commands. */
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private final StringBuilder text = new StringBuilder();

  /** Adds lines after a blank one, if there are any. */
  void add(List<String> lines) {
    text.append(lines.isEmpty() ? "" : System.lineSeparator());
    lines.forEach(
        line -> text.append(CONTROL.matcher(line).replaceAll(" ")).append(System.lineSeparator()));
  }

  /** Adds a title with its details under it. */
  void add(String title, List<String> details) {
    add(Stream.concat(Stream.of(title), details.stream().map(detail -> INDENT + detail)).toList());
  }

  /** The first few lines, and how many more there are. */
  static List<String> atMost(int most, List<String> lines) {
    return lines.size() <= most + 1
        ? lines
        : Stream.concat(
                lines.stream().limit(most), Stream.of("and " + (lines.size() - most) + " more"))
            .toList();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
