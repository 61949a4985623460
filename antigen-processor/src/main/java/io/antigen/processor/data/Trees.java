package io.antigen.processor.data;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.FieldPath.Step;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds JSON values from their parts. */
final class Trees {
  private Trees() {}

  static Json object(Map<String, Json> members) {
    return Json.parse(
        members.entrySet().stream()
            .map(member -> Json.string(member.getKey()) + ":" + member.getValue())
            .collect(Collectors.joining(",", "{", "}")));
  }

  static Json array(List<Json> items) {
    return Json.parse(
        items.stream().map(Json::toString).collect(Collectors.joining(",", "[", "]")));
  }

  /** A tree with a value set, or removed if that is null. A wildcard leaves one element. */
  static @Nullable Json put(Json tree, List<Step> steps, @Nullable Json value) {
    if (steps.isEmpty()) {
      return value;
    }
    List<Step> rest = steps.subList(1, steps.size());
    if (steps.get(0) instanceof FieldPath.Key key) {
      Map<String, Json> members = new LinkedHashMap<>(tree.members());
      if (value == null && !members.containsKey(key.name())) {
        return tree;
      }
      members.compute(key.name(), (name, old) -> put(old == null ? Json.NULL : old, rest, value));
      return object(members);
    }
    List<Json> items = new ArrayList<>(tree.items());
    int position = 0;
    if (steps.get(0) instanceof FieldPath.Index index) {
      position = Math.min(index.position(), items.size());
    } else if (items.size() > 1) {
      items.subList(1, items.size()).clear();
    }
    if (value == null && items.size() == position) {
      return tree;
    }
    Json changed = put(position < items.size() ? items.remove(position) : Json.NULL, rest, value);
    if (changed != null) {
      items.add(position, changed);
    }
    return array(items);
  }
}
