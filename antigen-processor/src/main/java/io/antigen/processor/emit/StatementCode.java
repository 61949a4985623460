package io.antigen.processor.emit;

import com.palantir.javapoet.CodeBlock;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Statement;
import io.antigen.runtime.rule.Term;
import java.util.stream.Stream;

/** The expressions that rebuild what was written in APOSTL. */
final class StatementCode {
  private StatementCode() {}

  static CodeBlock of(Statement statement) {
    if (statement instanceof Statement.Not not) {
      return make(not, of(not.of()));
    } else if (statement instanceof Statement.Joined joined) {
      return make(
          joined, of(joined.left()), Code.constant(joined.connective()), of(joined.right()));
    } else if (statement instanceof Statement.Quantified quantified) {
      return make(
          quantified,
          CodeBlock.of("$L", quantified.isUniversal()),
          Code.text(quantified.variable()),
          Code.operand(quantified.domain()),
          of(quantified.body()));
    }
    return Code.clause((Clause) statement);
  }

  static CodeBlock of(Term term) {
    if (term instanceof Term.Own own) {
      return Code.constant(own);
    } else if (term instanceof Term.PathParameter parameter) {
      return make(term, CodeBlock.of("$L", parameter.index()));
    } else if (term instanceof Term.Member member) {
      return member.of() instanceof Operand.Literal
          ? make(term, Code.operand(member.of()), Code.text(member.name()))
          : CodeBlock.of("$L.member($S)", Code.operand(member.of()), member.name());
    } else if (term instanceof Term.Previous previous) {
      return make(term, Code.operand(previous.of()));
    } else if (term instanceof Term.Sum sum) {
      return make(
          term,
          Code.operand(sum.left()),
          Code.operand(sum.right()),
          CodeBlock.of("$L", sum.subtracts()));
    } else if (term instanceof Term.Get get) {
      return CodeBlock.of(
          "$T.$L($L)",
          Term.class,
          get.part() == Term.Own.RESPONSE_CODE ? "code" : "body",
          Code.arguments(
              Stream.concat(
                  Stream.of(Code.text(get.url())), get.arguments().stream().map(Code::operand))));
    }
    return make(term, Code.text(term.toString()));
  }

  private static CodeBlock make(Object model, CodeBlock... arguments) {
    return CodeBlock.of("new $T($L)", model.getClass(), Code.arguments(Stream.of(arguments)));
  }
}
