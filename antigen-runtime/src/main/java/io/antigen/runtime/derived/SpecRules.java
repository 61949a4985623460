package io.antigen.runtime.derived;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.StatusCodes;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Observation;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The rules that the spec gives to one operation.
 *
 * @param className that of the generated class that lists the responses
 */
public record SpecRules(Operation operation, List<Documented> responses, String className) {
  private static final int SUCCESS = 2;
  private static final int NO_CONTENT = 204;

  /** Those about these responses. */
  public List<Negation> about(List<Observation> seen) {
    List<Negation> rules = new ArrayList<>();
    seen.stream()
        .map(each -> each.status() / 100)
        .distinct()
        .sorted()
        .forEach(statusClass -> status(statusClass).ifPresent(rules::add));
    for (Documented response : responses) {
      List<Observation> own =
          seen.stream()
              .filter(each -> covering(each.status()).filter(response::equals).isPresent())
              .toList();
      if (!own.isEmpty()) {
        rules.addAll(of(response, own));
      }
    }
    return rules;
  }

  /** Those that its usual success has whatever it holds, for an operation that nothing reached. */
  public List<Negation> unreached() {
    List<Negation> rules = new ArrayList<>(status(SUCCESS).stream().toList());
    successes().stream().limit(1).forEach(response -> rules.addAll(of(response, List.of())));
    return rules;
  }

  private List<Documented> inClass(int statusClass) {
    return responses.stream()
        .filter(response -> response.code().startsWith(String.valueOf(statusClass)))
        .toList();
  }

  private List<Documented> defaults() {
    return responses.stream()
        .filter(response -> response.code().equalsIgnoreCase("default"))
        .toList();
  }

  /** Beside a documented success, {@code default} describes errors. */
  private List<Documented> successes() {
    return inClass(SUCCESS).isEmpty() ? defaults() : inClass(SUCCESS);
  }

  private Optional<Documented> covering(int status) {
    return StatusCodes.describing(
        status, status / 100 == SUCCESS ? successes() : responses, Documented::code);
  }

  /** There is none where a range or the default allows every status of the class. */
  private Optional<Derived> status(int statusClass) {
    List<Documented> listed = inClass(statusClass);
    if (listed.isEmpty()
        || !listed.stream().allMatch(response -> response.code().matches("\\d{3}"))
        || (statusClass != SUCCESS && !defaults().isEmpty())) {
      return Optional.empty();
    }
    Site site = site(listed.get(0));
    return Optional.of(
        (statusClass == SUCCESS ? site : site.qualified(statusClass + "XX"))
            .status(
                statusClass,
                listed.stream().map(response -> Integer.valueOf(response.code())).toList()));
  }

  private Site site(Documented response) {
    return new Site(operation, Rule.Origin.SPEC, new Source("", response.position(), className));
  }

  private List<Derived> of(Documented response, List<Observation> seen) {
    Site site = site(response);
    if (!seen.isEmpty()) {
      site =
          site.onlyIf(
              Operand.Head.STATUS_CODE,
              Operator.IN,
              seen.stream()
                  .map(Observation::status)
                  .distinct()
                  .sorted()
                  .map(Json::number)
                  .toList());
    }
    if (successes().indexOf(response) != 0) {
      site = site.qualified(response.code());
    }
    List<String> types = response.contentTypes();
    if (types.isEmpty()
        || operation.method().equals("HEAD")
        || response.code().equals(String.valueOf(NO_CONTENT))) {
      return List.of();
    }
    List<Derived> rules = new ArrayList<>();
    if (types.stream().noneMatch(type -> type.contains("*"))
        && seen.stream().noneMatch(each -> each.status() == NO_CONTENT)) {
      rules.add(site.contentType(types));
    }
    // Another of its media types may have another schema.
    List<String> others = types.subList(1, types.size());
    if (!others.isEmpty()) {
      site =
          site.onlyIf(
              Operand.Head.CONTENT_TYPE,
              Operator.NOT_IN,
              others.stream().map(Json::string).toList());
    }
    List<Observation> bodies =
        seen.stream()
            .filter(each -> !each.body().isNull() && !others.contains(each.contentType()))
            .toList();
    if (!bodies.isEmpty() || seen.isEmpty()) {
      rules.addAll(SchemaRules.of(response.body(), site, bodies));
    }
    return rules;
  }
}
