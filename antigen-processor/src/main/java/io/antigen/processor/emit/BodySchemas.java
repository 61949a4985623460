package io.antigen.processor.emit;

import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gives the runtime's validator what it needs for a body that is already known. */
public final class BodySchemas {
  private BodySchemas() {}

  /** A schema as JSON Schema, as deep as this body goes. */
  public static String asDeepAs(Json body, Schema schema) {
    Set<List<FieldPath.Step>> paths = new LinkedHashSet<>();
    body.walk(
        (path, value) ->
            paths.add(
                path.steps().stream()
                    .map(step -> step instanceof FieldPath.Key ? step : new FieldPath.Each())
                    .toList()));
    return JsonSchemas.along(schema, new Reach(List.copyOf(paths), Set.of(), 0));
  }
}
