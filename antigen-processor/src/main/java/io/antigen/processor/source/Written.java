package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Position;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * A formula of APOSTL as it was written: nothing in it has a type yet.
 *
 * @param offsets where each operand stands in the text
 */
public record Written(
    Spec.Contract source, Statement statement, IdentityHashMap<Operand, Integer> offsets) {
  public Position at(Operand operand) {
    return at(source, offsets.getOrDefault(operand, 0));
  }

  /**
   * Where a character of a formula stands in its file. Quotes, escapes and folded lines only add to
   * the text, so its characters are found there in their order.
   */
  static Position at(Spec.Contract source, int offset) {
    Position start = source.at();
    String text = source.text();
    String sought = text.substring(0, Math.min(offset + 1, text.length())).replaceAll("\\s", "");
    List<String> lines;
    try {
      lines = Files.readAllLines(start.file());
    } catch (IOException gone) {
      return start;
    }
    int found = 0;
    for (int line = start.line(); line <= lines.size() && !sought.isEmpty(); line++) {
      String row = lines.get(line - 1);
      for (int column = line == start.line() ? start.column() : 1;
          column <= row.length();
          column++) {
        if (row.charAt(column - 1) == sought.charAt(found) && ++found == sought.length()) {
          return new Position(start.file(), line, column);
        }
      }
    }
    return start;
  }
}
