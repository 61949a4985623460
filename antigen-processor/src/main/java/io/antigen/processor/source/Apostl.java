package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.source.grammar.ApostlLexer;
import io.antigen.processor.source.grammar.ApostlParser;
import io.antigen.processor.source.grammar.ApostlParser.FormulaContext;
import io.antigen.processor.source.grammar.ApostlParser.TermContext;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Statement;
import io.antigen.runtime.rule.Statement.Connective;
import io.antigen.runtime.rule.Term;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Reads a formula of APOSTL into the runtime's statements and clauses. */
public final class Apostl {
  private static final Map<String, String> CONSTANTS =
      Map.of(
          "t", "true", "true", "true", "f", "false", "false", "false", "null", "null", "nil",
          "null", "none", "null");

  private final Spec.Contract source;
  private final Diagnostics diagnostics;
  private final IdentityHashMap<Operand, Integer> offsets = new IdentityHashMap<>();
  private final Deque<String> bound = new ArrayDeque<>();
  private boolean isSound = true;

  private Apostl(Spec.Contract source, Diagnostics diagnostics) {
    this.source = source;
    this.diagnostics = diagnostics;
  }

  /** The formula, or nothing if a mistake in it was reported. */
  public static Optional<Written> read(Spec.Contract source, Diagnostics diagnostics) {
    Apostl reader = new Apostl(source, diagnostics);
    Optional<FormulaContext> tree =
        Optional.of(source.text())
            .filter(FormulaLimits::mayBeParsed)
            .map(text -> reader.parser(text).whole().formula());
    if (reader.isSound
        && tree.filter(parsed -> FormulaLimits.depth(parsed) <= FormulaLimits.DEEPEST).isEmpty()) {
      diagnostics.report(
          source.at(),
          Message.FORMULA_TOO_LARGE,
          FormulaLimits.LONGEST,
          FormulaLimits.MOST_OPERATORS,
          FormulaLimits.DEEPEST);
      return Optional.empty();
    }
    return tree.filter(parsed -> reader.isSound)
        .map(parsed -> new Written(source, reader.statement(parsed), reader.offsets))
        .filter(written -> reader.isSound);
  }

  private ApostlParser parser(String text) {
    ApostlParser parser =
        new ApostlParser(new CommonTokenStream(new ApostlLexer(CharStreams.fromString(text))));
    parser.removeErrorListeners();
    parser.addErrorListener(
        new BaseErrorListener() {
          @Override
          public void syntaxError(
              Recognizer<?, ?> from,
              Object symbol,
              int line,
              int column,
              String why,
              RecognitionException e) {
            Token token = (Token) symbol;
            // After the first mistake, the parser only guesses.
            if (isSound && token.getType() == Token.EOF) {
              report(token, Message.FORMULA_CUT_SHORT);
            } else if (isSound) {
              report(token, Message.FORMULA_SYNTAX, token.getText());
            }
          }
        });
    return parser;
  }

  private void report(Token at, Message message, Object... arguments) {
    isSound = false;
    diagnostics.report(Written.at(source, at.getStartIndex()), message, arguments);
  }

  private Statement statement(FormulaContext tree) {
    if (tree instanceof ApostlParser.NotContext not) {
      return new Statement.Not(statement(not.formula()));
    } else if (tree instanceof ApostlParser.BracketedContext bracketed) {
      return statement(bracketed.formula());
    } else if (tree instanceof ApostlParser.JoinedContext joined) {
      return new Statement.Joined(
          statement(joined.formula(0)),
          Connective.valueOf(ApostlLexer.VOCABULARY.getSymbolicName(joined.connective.getType())),
          statement(joined.formula(1)));
    } else if (tree instanceof ApostlParser.QuantifiedContext quantified) {
      Operand domain = term(quantified.term());
      List<TerminalNode> names = quantified.NAME();
      names.forEach(name -> bound.push(name.getText()));
      Statement body = statement(quantified.formula());
      for (int i = 0; i < names.size(); i++) {
        body = new Statement.Quantified(quantified.FOR() != null, bound.pop(), domain, body);
      }
      return body;
    }
    ApostlParser.ComparisonContext comparison = (ApostlParser.ComparisonContext) tree;
    Operand left = term(comparison.term(0));
    if (comparison.COMPARES() == null) {
      return Field.of(left).is(Operator.EQUALS, Operand.bool(true));
    }
    Token sign = comparison.COMPARES().getSymbol();
    Operator operator =
        Stream.of(Operator.values())
            .filter(each -> each.sign().equals(sign.getText()))
            .findFirst()
            .orElseThrow();
    Operand right = term(comparison.term(1));
    return left instanceof Operand.Literal
        ? compare(right, operator.mirrored(), left, sign)
        : compare(left, operator, right, sign);
  }

  private Statement compare(Operand subject, Operator operator, Operand other, Token sign) {
    if (!(other instanceof Operand.Literal literal && literal.value().isNull())) {
      return Field.of(subject).is(operator, other);
    }
    if (operator.takes() == Operator.Takes.BOUND) {
      report(sign, Message.BAD_BOUND, sign.getText(), "null");
    }
    return Field.of(subject)
        .is(operator == Operator.EQUALS ? Operator.IS_NULL : Operator.IS_NOT_NULL);
  }

  private Operand term(TermContext tree) {
    if (tree instanceof ApostlParser.MemberContext member) {
      Token name = member.getStop();
      return at(name, new Term.Member(term(member.term()), unbraced(name)));
    }
    return at(tree.getStart(), value(tree));
  }

  private Operand at(Token token, Operand operand) {
    offsets.putIfAbsent(operand, token.getStartIndex());
    return operand;
  }

  private static String unbraced(Token name) {
    return name.getText().replaceAll("[{}\\s]", "");
  }

  private Operand value(TermContext tree) {
    if (tree instanceof ApostlParser.SumContext sum) {
      return new Term.Sum(term(sum.term(0)), term(sum.term(1)), sum.MINUS() != null);
    } else if (tree instanceof ApostlParser.PreviousContext previous) {
      return new Term.Previous(term(previous.term()));
    } else if (tree instanceof ApostlParser.OwnContext) {
      return part(tree);
    } else if (tree instanceof ApostlParser.CallContext call) {
      return call(call);
    } else if (tree instanceof ApostlParser.PathParameterContext parameter) {
      BigInteger index = new BigDecimal(parameter.NUMBER().getText()).toBigInteger();
      return new Term.PathParameter(index.min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue());
    } else if (tree instanceof ApostlParser.NumberContext) {
      Optional<Json> number = Json.tryParse(new BigDecimal(tree.getText()).toPlainString());
      if (number.isEmpty()) {
        report(tree.getStart(), Message.FORMULA_SYNTAX, tree.getText());
      }
      return new Operand.Literal(number.orElse(Json.NULL));
    }
    String text = tree.getText();
    if (tree instanceof ApostlParser.QuotedContext) {
      return new Operand.Literal(
          Json.tryParse(text).orElseGet(() -> Json.string(text.substring(1, text.length() - 1))));
    }
    // A bound t is the variable, and any other is true.
    String constant = CONSTANTS.get(text.toLowerCase(Locale.ROOT));
    boolean hasMember = tree.getParent() instanceof ApostlParser.MemberContext;
    if (!bound.contains(text) && constant != null && !hasMember) {
      return new Operand.Literal(Json.parse(constant));
    } else if (!bound.contains(text)) {
      report(tree.getStart(), Message.UNBOUND_NAME, text);
    }
    return new Term.Variable(text);
  }

  private static Term.Own part(TermContext call) {
    return Term.Own.valueOf(call.getStart().getText().toUpperCase(Locale.ROOT));
  }

  private Operand call(ApostlParser.CallContext call) {
    String method = call.CALL().getText().replaceAll("[\\s/]", "").toUpperCase(Locale.ROOT);
    if (!method.equals("GET")) {
      report(call.CALL().getSymbol(), Message.NOT_GET, method);
    } else if (part(call) == Term.Own.REQUEST_BODY) {
      report(call.getStart(), Message.GET_HAS_NO_BODY);
    }
    StringBuilder url = new StringBuilder("/");
    List<Operand> arguments = new ArrayList<>();
    for (ApostlParser.PieceContext piece : call.piece()) {
      url.append(piece.URL_CHARACTER() != null ? piece.getText() : "{}");
      if (piece.term() != null) {
        arguments.add(term(piece.term()));
      } else if (piece.KEY() != null) {
        String name = unbraced(piece.getStart());
        arguments.add(
            at(
                piece.getStart(),
                bound.contains(name) ? new Term.Variable(name) : new Term.Named(name)));
      } else if (piece.BARE_TERM() != null) {
        // The blanks keep its tokens' offsets.
        String inPlace = " ".repeat(piece.getStart().getStartIndex()) + piece.getText();
        arguments.add(term(parser(inPlace).term()));
      }
    }
    return new Term.Get(part(call), url.toString(), arguments);
  }
}
