package io.antigen.generator.setup;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An element that knows where it stands in its document. The JDK's parsers give no exact offsets,
 * and their writers change what they were not asked to.
 *
 * @param close where its end tag starts, or where it ends if it has none
 */
record Xml(String document, String name, int start, int open, int close, List<Xml> children) {
  private static final Pattern TOKEN =
      Pattern.compile(
          "<!--.*?-->|<!\\[CDATA\\[.*?]]>|<\\?.*?\\?>|<(/?)([^\\s/<>!]++)(?:\"[^\"]*+\"|'[^']*+'|[^<>\"']++)*+>",
          Pattern.DOTALL);

  /** The root, if each tag is closed in turn. */
  static Optional<Xml> parse(String document) {
    Deque<Xml> unclosed = new ArrayDeque<>();
    Xml top = new Xml(document, "", 0, 0, 0, new ArrayList<>());
    unclosed.push(top);
    for (Matcher tag = TOKEN.matcher(document); tag.find(); ) {
      String name = tag.group(2);
      if (name != null && tag.group(1).isEmpty()) {
        Xml element = new Xml(document, name, tag.start(), tag.end(), tag.end(), new ArrayList<>());
        if (element.isSelfClosing()) {
          unclosed.element().children.add(element);
        } else {
          unclosed.push(element);
        }
      } else if (name != null) {
        Xml opened = unclosed.pop();
        if (!opened.name.equals(name)) {
          return Optional.empty();
        }
        unclosed
            .element()
            .children
            .add(new Xml(document, name, opened.start, opened.open, tag.start(), opened.children));
      }
    }
    return top.children.stream().findFirst().filter(root -> unclosed.size() == 1);
  }

  private boolean isSelfClosing() {
    return document.startsWith("/>", open - 2);
  }

  /** The elements at a path such as {@code build/plugins/plugin}. */
  Stream<Xml> all(String path) {
    String[] steps = path.split("/", 2);
    return children.stream()
        .filter(child -> child.name.equals(steps[0]))
        .flatMap(child -> steps.length == 1 ? Stream.of(child) : child.all(steps[1]));
  }

  /** The text of the first element at a path; empty if there is none. */
  String text(String path) {
    return all(path)
        .map(found -> document.substring(found.open, found.close).strip())
        .findFirst()
        .orElse("");
  }

  /**
   * The document with more content at the end of the element at a path, which is made as far as it
   * is missing. {@code content} is indented with tabs.
   */
  String adding(String path, String content) {
    if (path.isEmpty()) {
      return adding(content);
    }
    String step = path.split("/", 2)[0];
    String rest = path.replaceFirst("[^/]*/?", "");
    return all(step)
        .findFirst()
        .map(child -> child.adding(rest, content))
        .orElseGet(() -> adding(wrap(path, content)));
  }

  /** Content inside the elements of a path. */
  static String wrap(String path, String content) {
    String[] steps = path.split("/", 2);
    String inner = steps.length == 1 ? content : wrap(steps[1], content);
    return "<"
        + steps[0]
        + ">\n"
        + inner.replaceAll("(?m)^", "\t")
        + "\n</"
        + steps[0].split(" ", 2)[0]
        + ">";
  }

  private String adding(String content) {
    String lineEnd = document.contains("\r\n") ? "\r\n" : "\n";
    String margin =
        document
            .substring(document.lastIndexOf('\n', start) + 1, start)
            .replaceFirst("(?s)[^ \t].*", "");
    Matcher firstIndent = Pattern.compile("\n([ \t]+)<").matcher(document);
    String unit = firstIndent.find() ? firstIndent.group(1) : "  ";
    String lines =
        content
            .lines()
            .map(line -> lineEnd + margin + unit + line.replace("\t", unit))
            .collect(Collectors.joining());
    if (isSelfClosing()) {
      return document.substring(0, open - 2)
          + ">"
          + lines
          + lineEnd
          + margin
          + "</"
          + name
          + ">"
          + document.substring(open);
    }
    String before = document.substring(0, close).stripTrailing();
    String blanks = document.substring(before.length(), close);
    return before
        + lines
        + (blanks.contains("\n") ? blanks : lineEnd + margin)
        + document.substring(close);
  }

  /** The texts of the innermost elements, which leaves out comments between them. */
  Stream<String> texts() {
    return children.isEmpty()
        ? Stream.of(document.substring(open, close).strip())
        : children.stream().flatMap(Xml::texts);
  }
}
