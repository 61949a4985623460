package io.antigen.runtime.derived;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules that all of some bodies keep: which fields are there, and their types. */
final class Outline {
  /** An object with more keys than this is a map. */
  private static final int MOST_FIELDS = 200;

  private final Predicate<String> isField;
  private final List<Derived> rules = new ArrayList<>();
  private final List<Site> leaves = new ArrayList<>();

  Outline(Site site, List<Json> bodies, Predicate<String> isField) {
    this.isField = isField;
    add(site, bodies);
  }

  List<Derived> rules() {
    return rules;
  }

  /** The places that hold numbers, texts and booleans. */
  List<Site> leaves() {
    return leaves;
  }

  private void add(Site site, List<Json> all) {
    List<Json> values = all.stream().filter(value -> !value.isNull()).toList();
    if (values.isEmpty() || site.path().steps().size() > Site.DEEPEST) {
      return;
    }
    // Never "integer": a price that is 10 in this run may be 10.5 in the next.
    List<String> types =
        values.stream()
            .map(value -> value.kind().name().toLowerCase(Locale.ROOT))
            .distinct()
            .toList();
    if (types.size() == 1) {
      rules.add(site.type(types));
    }
    if (values.stream().noneMatch(Json::isContainer)) {
      leaves.add(site);
      return;
    }
    List<Json> objects = values.stream().filter(value -> value.kind() == Json.Kind.OBJECT).toList();
    Set<String> fields = fields(objects);
    for (String name : fields) {
      FieldPath.Key key = new FieldPath.Key(name);
      List<Json> members = Site.within(objects, key);
      // Few clients tell a field that is always null from one that is absent.
      if (members.size() == objects.size() && !members.stream().allMatch(Json::isNull)) {
        rules.add(site.member(name, "present"));
      }
      add(site.down(key), members);
    }
    Stream.of(new FieldPath.Others(fields), new FieldPath.Each())
        .forEach(rest -> add(site.down(rest), Site.within(values, rest)));
  }

  /** The keys that are fields' names. The others are those of a map. */
  private Set<String> fields(List<Json> objects) {
    Set<String> keys =
        objects.stream()
            .flatMap(object -> object.members().keySet().stream())
            .collect(Collectors.toCollection(LinkedHashSet::new));
    if (keys.size() > MOST_FIELDS
        || keys.stream().allMatch(key -> key.chars().anyMatch(Character::isDigit))) {
      return Set.of();
    }
    // Where half of the keys are data, those that look like words are data too.
    int all = keys.size();
    keys.removeIf(isField.negate());
    return keys.size() * 2 < all ? Set.of() : keys;
  }
}
