package io.antigen.processor.source;

import io.antigen.processor.source.grammar.ApostlLexer;
import java.util.Set;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;

/** Keeps a formula within what the parser's stack, and then the compiler's, can take. */
final class FormulaLimits {
  static final int LONGEST = 10_000;
  static final int MOST_OPERATORS = 500;
  static final int DEEPEST = 100;

  private static final Set<Integer> NESTING =
      Set.of(
          ApostlLexer.OPEN,
          ApostlLexer.NOT,
          ApostlLexer.AND,
          ApostlLexer.OR,
          ApostlLexer.IMPLIES,
          ApostlLexer.SUCH_THAT,
          ApostlLexer.DOT,
          ApostlLexer.KEY,
          ApostlLexer.PLUS,
          ApostlLexer.MINUS,
          ApostlLexer.OPEN_HOLE,
          ApostlLexer.COMMA);

  private FormulaLimits() {}

  static boolean mayBeParsed(String text) {
    return text.length() <= LONGEST
        && new ApostlLexer(CharStreams.fromString(text))
                .getAllTokens().stream().mapToLong(FormulaLimits::operators).sum()
            <= MOST_OPERATORS;
  }

  private static long operators(Token token) {
    return token.getType() == ApostlLexer.BARE_TERM
        ? token.getText().chars().filter(sign -> sign == '.' || sign == '{').count()
        : NESTING.contains(token.getType()) ? 1 : 0;
  }

  static int depth(ParseTree tree) {
    int deepest = 0;
    for (int i = 0; i < tree.getChildCount(); i++) {
      deepest = Math.max(deepest, depth(tree.getChild(i)));
    }
    return deepest + 1;
  }
}
