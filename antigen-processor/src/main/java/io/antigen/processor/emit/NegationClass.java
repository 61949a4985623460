package io.antigen.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import io.antigen.processor.source.Invariant;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.rule.Variant;
import java.util.List;
import javax.lang.model.element.Modifier;

/** The class that holds one rule, with a method for each of its faults. */
final class NegationClass {
  private NegationClass() {}

  static TypeSpec of(String name, Rule rule, Invariant.Audience audience, List<Fault> faults) {
    Formula formula = rule.formula();
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addSuperinterface(Negation.class)
            .addJavadoc(
                "The faults of $L, on $L ($L).\n\n<p>$L\n",
                Code.javadoc(rule.name()),
                Code.javadoc(rule.operation()),
                Code.javadoc(rule.position()),
                Code.javadoc(formula));

    type.addField(constant(Formula.class, "FORMULA", compose(type, formula)));
    type.addField(
        constant(
            Rule.class,
            "RULE",
            CodeBlock.of(
                "new $T(\n$L,\n$S,\n$L,\n$S,\n$S,\n$L,\nFORMULA)",
                Rule.class,
                Code.operation(rule.operation()),
                rule.name(),
                Code.constant(rule.origin()),
                rule.description(),
                rule.position(),
                Code.scope(audience))));

    faults.forEach(fault -> type.addMethod(method(fault)));
    return type.addMethod(
            Code.override("rule", ClassName.get(Rule.class)).addStatement("return RULE").build())
        .addMethod(
            Code.override("faults", ParameterizedTypeName.get(List.class, Fault.class))
                .addStatement(
                    "return $T.<$T>of($L)",
                    List.class,
                    Fault.class,
                    Code.arguments(
                        faults.stream().map(fault -> CodeBlock.of("$L()", fault.name()))))
                .build())
        .build();
  }

  private static CodeBlock compose(TypeSpec.Builder type, Formula formula) {
    if (formula.statement() != null) {
      return CodeBlock.of("$T.stating($L)", Formula.class, StatementCode.of(formula.statement()));
    }
    CodeBlock when = addClauses(type, "IF", formula.when());
    CodeBlock.Builder composed =
        CodeBlock.builder()
            .add("$T.that($L)", Formula.class, addClauses(type, "THEN", formula.then()));
    if (!when.isEmpty()) {
      composed.add(".onlyIf($L)", when);
    }
    if (formula.quantifier() != null) {
      composed.add(".quantified($L)", Code.constant(formula.quantifier()));
    }
    return composed.build();
  }

  /** Adds a constant for each clause, and gives their names as arguments. */
  private static CodeBlock addClauses(TypeSpec.Builder type, String prefix, List<Clause> clauses) {
    clauses.forEach(
        clause ->
            type.addField(
                constant(Clause.class, name(prefix, clauses, clause), Code.clause(clause))));
    return Code.arguments(
        clauses.stream().map(clause -> CodeBlock.of("$L", name(prefix, clauses, clause))));
  }

  private static String name(String prefix, List<Clause> clauses, Clause clause) {
    return clauses.size() == 1 ? prefix : prefix + "_" + (clauses.indexOf(clause) + 1);
  }

  private static FieldSpec constant(Class<?> type, String name, CodeBlock value) {
    return FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .initializer("$>$>$L$<$<", value)
        .build();
  }

  private static MethodSpec method(Fault fault) {
    List<Clause> clauses = fault.formula().then();
    Variant variant = fault.variant();
    CodeBlock made =
        variant.operand() == 0
            ? CodeBlock.of("$T.of($L)", Variant.class, Code.constant(variant.lie()))
            : CodeBlock.of(
                "new $T($L, $L)", Variant.class, Code.constant(variant.lie()), variant.operand());
    return MethodSpec.methodBuilder(fault.name())
        .addJavadoc("$L.\n", Code.javadoc(fault.description()))
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(Fault.class)
        .addStatement(
            "return new $T(FORMULA, $L, $L,$W$L)",
            Fault.class,
            fault.formula().statement() == null
                ? name("THEN", clauses, fault.clause())
                : "FORMULA.then().get(" + clauses.indexOf(fault.clause()) + ")",
            made,
            Code.constant(fault.target()))
        .build();
  }
}
