package io.antigen.processor.check;

import io.antigen.processor.check.Standpoint.Moment;
import io.antigen.processor.data.Sample;
import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Spelling;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Written;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Field.Type;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Statement;
import io.antigen.runtime.rule.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks a formula of APOSTL against the spec, and gives its fields what the spec says of them. */
record StatementTyping(
    Written written, Standpoint standpoint, Routes routes, Diagnostics diagnostics) {

  Formula formula() {
    return Formula.stating(type(written.statement(), Map.of()));
  }

  private Statement type(Statement statement, Map<String, Schema> scope) {
    if (statement instanceof Statement.Not not) {
      return new Statement.Not(type(not.of(), scope));
    } else if (statement instanceof Statement.Joined joined) {
      return new Statement.Joined(
          type(joined.left(), scope), joined.connective(), type(joined.right(), scope));
    } else if (statement instanceof Statement.Quantified quantified) {
      Operand domain = quantified.domain();
      Schema array = schema(domain, scope);
      if (!array.isOpen() && !Fields.can(array, Type.ARRAY)) {
        report(domain, Message.NOTHING_TO_QUANTIFY, domain, Fields.describe(array));
      }
      Map<String, Schema> inner = new HashMap<>(scope);
      inner.put(quantified.variable(), array.at(new FieldPath.Each()).orElse(Schema.ANY));
      return new Statement.Quantified(
          quantified.isUniversal(), quantified.variable(), domain, type(quantified.body(), inner));
    }
    return type((Clause) statement, scope);
  }

  private Clause type(Clause clause, Map<String, Schema> scope) {
    Operand subject = clause.field().subject();
    Schema schema = schema(subject, scope);
    clause.operands().forEach(operand -> schema(operand, scope));
    List<Json> candidates = schema.values().stream().limit(Typing.MOST_CANDIDATES).toList();
    if (subject instanceof Term.Get get && get.part() == Term.Own.RESPONSE_CODE) {
      candidates = samples(body(get));
    } else if (candidates.isEmpty() && clause.operator().takes() == Operator.Takes.NOTHING) {
      candidates = samples(schema);
    }
    return new Clause(
        new Field(FieldPath.ROOT, Fields.type(schema), candidates, subject),
        clause.operator(),
        clause.operands());
  }

  private static List<Json> samples(Schema schema) {
    return schema.isOpen() ? List.of() : List.of(Sample.of(schema));
  }

  /** An operand's schema, which is open where the spec does not say. */
  private Schema schema(Operand operand, Map<String, Schema> scope) {
    if (operand instanceof Term.Variable variable) {
      return scope.getOrDefault(variable.name(), Schema.ANY);
    } else if (operand instanceof Term.Member member) {
      return member(member, schema(member.of(), scope));
    } else if (operand instanceof Term.Own own) {
      return own(own);
    } else if (operand instanceof Term.Previous previous) {
      if (standpoint.moment() == Moment.ALWAYS) {
        report(operand, Message.NO_REQUEST_HERE, "previous");
      }
      return schema(previous.of(), scope);
    } else if (operand instanceof Term.Get get) {
      get.arguments().forEach(argument -> schema(argument, scope));
      Schema body = body(get);
      return get.part() == Term.Own.RESPONSE_BODY ? body : Schema.ANY;
    } else if (operand instanceof Term.Sum sum) {
      Stream.of(sum.left(), sum.right()).forEach(side -> schema(side, scope));
    } else if (operand instanceof Term.Named named && !standpoint.knows(named.name())) {
      report(operand, Message.UNBOUND_IN_URL, named.name());
    } else if (operand instanceof Term.PathParameter parameter) {
      if (standpoint.moment() == Moment.ALWAYS) {
        report(operand, Message.NO_REQUEST_HERE, parameter);
      } else if (parameter.index() >= standpoint.parameters().size()) {
        report(
            operand, Message.NO_SUCH_PARAMETER, parameter.index(), standpoint.parameters().size());
      }
    }
    return Schema.ANY;
  }

  private Schema body(Term.Get get) {
    return routes
        .reported(routes.match(get), () -> written.at(get))
        .endpoint()
        .map(Standpoint::bodyOf)
        .orElse(Schema.ANY);
  }

  private Schema own(Term.Own own) {
    boolean isResponse = own == Term.Own.RESPONSE_BODY || own == Term.Own.RESPONSE_CODE;
    if (standpoint.moment() == Moment.ALWAYS) {
      report(own, Message.NO_REQUEST_HERE, own);
    } else if (standpoint.moment() == Moment.BEFORE && isResponse) {
      report(own, Message.NO_RESPONSE_YET, own);
    }
    return switch (own) {
      case REQUEST_BODY -> standpoint.request();
      case RESPONSE_BODY -> standpoint.response();
      case RESPONSE_CODE, QUERY_PARAM -> Schema.ANY;
    };
  }

  private Schema member(Term.Member member, Schema parent) {
    String name = member.name();
    boolean counts = name.equals(Term.Member.LENGTH) && Fields.can(parent, Type.ARRAY);
    Schema found =
        parent.isOpen() || counts ? Schema.ANY : parent.at(new FieldPath.Key(name)).orElse(null);
    if (found != null) {
      return found;
    }
    List<String> known = parent.propertyNames();
    if (!Fields.can(parent, Type.OBJECT)) {
      report(member, Message.NOT_AN_OBJECT, member.of(), Fields.describe(parent), name);
    } else if (!known.isEmpty()) {
      report(member, Message.UNKNOWN_FIELD, name, member.of(), Spelling.suggest(name, known));
    }
    return Schema.ANY;
  }

  private void report(Operand at, Message message, Object... arguments) {
    diagnostics.report(written.at(at), message, arguments);
  }
}
