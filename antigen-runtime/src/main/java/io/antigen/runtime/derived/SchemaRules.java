package io.antigen.runtime.derived;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Observation;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The rules of a schema, for the places that real values have. It is the values that end a
 * recursive schema, and that keep a large one from flooding the report.
 */
final class SchemaRules {
  /** With no value to go by, required fields are followed this far. */
  private static final int DEEPEST_UNSEEN = 3;

  /** A schema that stands within itself more often than this has nothing new to try. */
  private static final int MOST_NESTINGS = 2;

  private final List<Derived> rules = new ArrayList<>();
  private final Deque<Form> open = new ArrayDeque<>();
  private final Fit fit = new Fit();
  private final List<Observation> seen;

  private SchemaRules(List<Observation> seen) {
    this.seen = seen;
  }

  /** The rules for these responses' bodies; without any, those that every body has. */
  static List<Derived> of(Schema schema, Site site, List<Observation> seen) {
    SchemaRules walk = new SchemaRules(seen);
    walk.add(schema, site, seen.stream().map(Observation::body).toList());
    return walk.rules;
  }

  private void add(Schema schema, Site place, List<Json> values) {
    Site site =
        schema.isNullable() && !place.path().steps().isEmpty() ? place.loose(Json.NULL) : place;
    if (site.path().steps().size() > (seen.isEmpty() ? DEEPEST_UNSEEN : Site.DEEPEST)
        || (values.isEmpty() && !seen.isEmpty())) {
      return;
    }
    List<Form> forms = schema.forms();
    if (!schema.isNullable() && !site.path().steps().isEmpty()) {
      add(site.rule("nullable", site.is(Operator.IS_NOT_NULL), site.is(Operator.IS_PRESENT)));
    }
    if (forms.stream().allMatch(Form::isTyped)) {
      Site typed =
          forms.size() == 1 && site.path().steps().isEmpty()
              ? site.statedBy(forms.get(0).source())
              : site;
      add(typed.type(forms.stream().map(Form::type).distinct().toList()));
    }
    Map<Form, List<Json>> byForm = new LinkedHashMap<>();
    if (forms.size() == 1) {
      byForm.put(forms.get(0), values.stream().filter(value -> !value.isNull()).toList());
    } else {
      for (Json value : values) {
        fit.best(forms, value).stream()
            .limit(value.isNull() ? 0 : 1)
            .forEach(form -> byForm.computeIfAbsent(form, key -> new ArrayList<>()).add(value));
      }
    }
    byForm.forEach(
        (form, own) -> add(form, inBranch(site, forms, form).statedBy(form.source()), own));
  }

  /** A lie that another alternative accepts is no lie, so the branch is then no longer taken. */
  private static Site inBranch(Site place, List<Form> forms, Form form) {
    List<Form> rivals = forms.stream().filter(other -> mayShareValues(form, other)).toList();
    Site site = place;
    for (Json other :
        forms.stream().filter(each -> !rivals.contains(each)).map(Form::sample).toList()) {
      site = site.loose(other);
    }
    if (rivals.size() < 2) {
      return site;
    }
    String name = form.source().name();
    boolean isTelling =
        !name.isEmpty()
            && rivals.stream().filter(other -> other.source().name().equals(name)).count() == 1;
    return site.inBranch(
        isTelling ? name : "option " + (forms.indexOf(form) + 1),
        value -> new Fit().best(forms, value).contains(form),
        sign(site, form, rivals.stream().filter(other -> !other.equals(form)).toList()));
  }

  /** A listed value that no rival has in that member, or else a member that no rival describes. */
  private static Optional<Clause> sign(Site site, Form form, List<Form> rivals) {
    List<Property> required =
        form.properties().values().stream().filter(Property::isRequired).toList();
    Stream<Clause> byValue =
        required.stream()
            .filter(
                property ->
                    rivals.stream()
                        .allMatch(
                            rival ->
                                areApart(
                                    form.listed(property.name()), rival.listed(property.name()))))
            .map(
                property ->
                    site.down(new FieldPath.Key(property.name()))
                        .is(Operator.IN, Site.literals(form.listed(property.name()))));
    Stream<Clause> byName =
        required.stream()
            .filter(
                property ->
                    rivals.stream()
                        .noneMatch(rival -> rival.properties().containsKey(property.name())))
            .map(property -> site.down(new FieldPath.Key(property.name())).is(Operator.IS_PRESENT));
    return Stream.concat(byValue, byName).findFirst();
  }

  private static boolean areApart(List<Json> own, List<Json> theirs) {
    return !own.isEmpty()
        && !theirs.isEmpty()
        && theirs.stream().noneMatch(value -> Operator.IN.holds(value, own));
  }

  private static boolean mayShareValues(Form one, Form other) {
    return !one.isTyped()
        || !other.isTyped()
        || one.type()
            .replace("integer", "number")
            .equals(other.type().replace("integer", "number"));
  }

  private void add(Form form, Site site, List<Json> values) {
    if (values.isEmpty() && !seen.isEmpty()) {
      return;
    }
    open.push(form);
    Map<String, Integer> uses = new HashMap<>();
    for (Form.Constraint constraint : form.constraints()) {
      // An allOf can give a value two patterns, or two minimums.
      int nth = uses.merge(constraint.keyword(), 1, Integer::sum);
      add(
          site.rule(
              constraint.keyword() + (nth > 1 ? nth : ""),
              site.as(form.outgrowsInt() ? Field.Type.NUMBER : Field.Type.UNKNOWN)
                  .is(constraint.operator(), constraint.operands().toArray(Operand[]::new)),
              form.typeFor(constraint)
                  .map(type -> site.hasType(List.of(type)))
                  .orElseGet(() -> site.is(Operator.IS_NOT_NULL))));
    }
    for (Property property : form.properties().values()) {
      FieldPath.Key key = new FieldPath.Key(property.name());
      if (property.isRequired()) {
        add(site.member(property.name(), "required"));
      }
      if (property.isRequired() || !seen.isEmpty()) {
        add(
            property.schema(),
            property.isRequired() ? site.down(key) : site.down(key).loose(null),
            Site.within(values, key));
      }
    }
    form.inner()
        .ifPresent(inner -> add(inner, site.down(form.rest()), Site.within(values, form.rest())));
    open.pop();
  }

  private void add(Derived rule) {
    boolean isRepeat =
        open.stream().anyMatch(form -> Collections.frequency(open, form) > MOST_NESTINGS);
    if (!isRepeat
        || seen.stream()
            .anyMatch(
                each ->
                    rule.rule().formula().check(each, Quantifier.ALL) == Formula.Truth.BROKEN)) {
      rules.add(rule);
    }
  }
}
