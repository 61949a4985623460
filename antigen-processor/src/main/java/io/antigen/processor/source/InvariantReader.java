package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Spelling;
import io.antigen.processor.source.Invariant.Address;
import io.antigen.processor.source.Invariant.Audience;
import io.antigen.processor.source.Node.Member;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.rule.Quantifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads rules, laid out by path and method. */
final class InvariantReader {
  private static final List<String> METHODS =
      List.of("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS", "TRACE");
  private static final List<String> RULE_KEYS =
      List.of("name", "description", "if", "then", "quantifier", "formula", "include_only");
  private static final Pattern PATH = Pattern.compile("/(?:[^{}?#]++|\\{[^{}/]*+})*+");

  private static final Pattern COLON_PARAMETER = Pattern.compile("(?<=/):(\\p{L}[\\w-]*+)");

  private final Diagnostics diagnostics;
  private final Expect expect;
  private final ClaimReader claims;

  InvariantReader(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    expect = new Expect(diagnostics);
    claims = new ClaimReader(expect, diagnostics);
  }

  /** The rules of one document in the invariants folder. */
  List<Invariant> document(Node document) {
    expect.onlyKeys(document, List.of("name", "description", "include_only", "invariants"));
    Audience audience = narrowed(new Audience(null, List.of()), document);
    return document.get("invariants").map(paths -> endpoints(paths, audience)).orElse(List.of());
  }

  /** The rules of a mapping from paths to methods. */
  List<Invariant> endpoints(Node paths, Audience audience) {
    List<Invariant> invariants = new ArrayList<>();
    for (Member path : expect.members(paths)) {
      boolean isPath = PATH.matcher(path.key()).matches();
      if (!isPath) {
        diagnostics.report(path.at(), Message.BAD_PATH, path.key());
      }
      String braced = COLON_PARAMETER.matcher(path.key()).replaceAll("{$1}");
      if (!braced.equals(path.key())) {
        diagnostics.report(path.at(), Message.COLON_PARAMETER, path.key(), braced);
      }
      for (Member method : expect.members(path.value())) {
        Address address = new Address(method.key().toUpperCase(Locale.ROOT), path.key(), path.at());
        if (METHODS.contains(address.method())) {
          expect.onlyKeys(method.value(), List.of("invariants"));
        } else {
          diagnostics.report(
              method.at(),
              Message.UNKNOWN_METHOD,
              method.key(),
              Spelling.choose(method.key(), METHODS));
        }
        for (Node rule : method.value().get("invariants").map(expect::items).orElse(List.of())) {
          Invariant invariant = rule(rule, address, audience);
          if (isPath && METHODS.contains(address.method())) {
            invariants.add(invariant);
          }
        }
      }
    }
    return invariants;
  }

  private Invariant rule(Node rule, Address address, Audience audience) {
    boolean keysAreKnown = claims.onlyKeys(rule, RULE_KEYS);
    if (keysAreKnown && rule.get("name").isEmpty()) {
      diagnostics.report(rule.at(), Message.MISSING_KEY, "name", "positive_total");
    }
    Setting<Quantifier> quantifiers = Setting.DEFAULT_QUANTIFIER;
    return new Invariant(
        address,
        rule.get("name").flatMap(expect::text).orElse(""),
        rule.get("description").filter(text -> !text.isNull()).map(Node::text).orElse("").strip(),
        rule.at(),
        narrowed(audience, rule),
        rule.member("if").map(claims::conditions).orElse(List.of()),
        rule.get("formula").isPresent() ? List.of() : then(rule, keysAreKnown),
        rule.member("quantifier")
            .flatMap(own -> expect.value(own, quantifiers.reader(), quantifiers.expected()))
            .orElse(null),
        rule.get("formula").flatMap(text -> formula(rule, text)).orElse(null));
  }

  private Optional<Written> formula(Node rule, Node text) {
    rule.members().values().stream()
        .filter(
            member ->
                ClaimReader.isConditionKey(member.key())
                    || List.of("if", "then", "quantifier").contains(member.key()))
        .findFirst()
        .ifPresent(member -> diagnostics.report(member.at(), Message.BESIDE_FORMULA, member.key()));
    return expect
        .text(text)
        .flatMap(written -> Apostl.read(new Spec.Contract(written, text.at()), diagnostics));
  }

  private List<Claim> then(Node rule, boolean keysAreKnown) {
    Optional<Member> then = rule.member("then");
    Optional<Member> bare =
        rule.members().values().stream()
            .filter(member -> ClaimReader.isConditionKey(member.key()))
            .findFirst();
    if (then.isPresent()) {
      bare.ifPresent(member -> diagnostics.report(member.at(), Message.BESIDE_THEN, member.key()));
      return claims.conditions(then.get());
    }
    if (keysAreKnown && bare.isEmpty() && rule.get("if").isPresent()) {
      diagnostics.report(rule.at(), Message.MISSING_KEY, "then", "{field: total, greater_than: 0}");
      return List.of();
    }
    return claims.condition(rule, keysAreKnown);
  }

  /** The audience with the node's own {@code include_only}, which wins over the one it had. */
  private Audience narrowed(Audience audience, Node node) {
    return node.member("include_only")
        .map(own -> expect.some(own).stream().flatMap(entry -> selection(entry).stream()).toList())
        .map(selections -> new Audience(audience.within(), selections))
        .orElse(audience);
  }

  private Optional<Selection> selection(Node entry) {
    if (expect.onlyKeys(entry, List.of("class", "methods")) && entry.get("class").isEmpty()) {
      diagnostics.report(entry.at(), Message.MISSING_KEY, "class", "com.acme.OrdersTest");
    }
    List<String> methods = expect.texts(entry, "methods");
    return entry
        .get("class")
        .flatMap(name -> expect.text(name).map(text -> new Selection(text, methods, name.at())));
  }
}
