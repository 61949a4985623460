package io.antigen.generator.author.builtin;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.processor.source.Traits.Mark;
import io.antigen.runtime.rule.Field.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Writes Schemas, which has a method of assertions for each kind of object that the API returns.
 */
final class SchemasClass {
  /** Arrays and maps that hold themselves, with no named object between, end here. */
  private static final int DEEPEST = 8;

  private static final Pattern ONE_METHOD = Pattern.compile("\\.is\\((Schemas::\\w+)\\)");

  private final ClassName valueType;
  private final Names names = Names.forMethods();
  private final Map<Structure, String> objects = new HashMap<>();
  private final Map<CodeBlock, String> responses = new HashMap<>();
  private final Deque<Runnable> unwritten = new ArrayDeque<>();
  private final List<MethodSpec> methods = new ArrayList<>();

  /** What makes two objects' assertions the same. Schemas are equal only if they are one. */
  private record Structure(
      Map<String, Schema> properties,
      Set<String> required,
      @Nullable Schema inner,
      boolean closed) {}

  SchemasClass(String packageName) {
    valueType = ClassName.get(packageName, "Value");
  }

  /** The method reference that checks a response. The name is used if the schema has none. */
  CodeBlock checker(Schema schema, String name) {
    CodeBlock chain = chain(schema, name, 0);
    if (ONE_METHOD.matcher(chain.toString()).matches()) {
      return lambda(chain, 0);
    }
    if (!responses.containsKey(chain)) {
      String method = names.take(name);
      responses.put(chain, method);
      add(method, CodeBlock.of(chain.isEmpty() ? "$L" : "value$L;\n", chain));
    }
    return CodeBlock.of("Schemas::$L", responses.get(chain));
  }

  TypeSpec type() {
    while (!unwritten.isEmpty()) {
      unwritten.remove().run();
    }
    return TypeSpec.classBuilder("Schemas")
        .addJavadoc("What the spec says of each response.\n")
        .addModifiers(Modifier.FINAL)
        .superclass(valueType.peerClass("Data"))
        .addMethods(methods)
        .build();
  }

  private void add(String name, CodeBlock code) {
    methods.add(
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.STATIC)
            .addParameter(valueType, "value")
            .addCode(code)
            .build());
  }

  /** The calls that follow a Value; none if anything will do. */
  private CodeBlock chain(Schema schema, String name, int depth) {
    if (schema.shapes().isEmpty()) {
      return CodeBlock.of(".isNull()");
    }
    if (schema.isOpen() || depth > DEEPEST) {
      return CodeBlock.of("");
    }
    List<CodeBlock> alternatives =
        schema.shapes().stream().map(shape -> chain(shape, name, depth)).distinct().toList();
    return CodeBlock.of(
        schema.isNullable() ? ".nullOr()$L" : "$L",
        alternatives.size() == 1
            ? alternatives.get(0)
            : Literals.lines(
                ".isAnyOf", alternatives.stream().map(each -> lambda(each, depth)).toList()));
  }

  private CodeBlock chain(Shape shape, String name, int depth) {
    CodeBlock limits = Constraints.of(shape);
    Schema inner = shape.inner();
    if (shape.type() == Type.OBJECT) {
      return CodeBlock.of(".is(Schemas::$L)$L", object(shape, name), limits);
    }
    CodeBlock each =
        shape.type() == Type.ARRAY && inner != null
            ? chain(inner, name + " item", depth + 2)
            : CodeBlock.of("");
    return CodeBlock.of(
        "$L$L$L",
        Constraints.type(shape),
        limits,
        each.isEmpty() ? each : CodeBlock.of(".each($L)", lambda(each, depth + 1)));
  }

  private static CodeBlock lambda(CodeBlock chain, int depth) {
    Matcher call = ONE_METHOD.matcher(chain.toString());
    if (call.matches()) {
      return CodeBlock.of("$L", call.group(1));
    }
    String variable = (depth % 2 == 0 ? "it" : "item") + (depth < 2 ? "" : depth / 2 + 1);
    return CodeBlock.of("$L -> $L$L", variable, variable, chain);
  }

  private String object(Shape shape, String suggested) {
    Structure structure =
        new Structure(
            shape.properties(), shape.required(), shape.inner(), shape.traits().has(Mark.CLOSED));
    return objects.computeIfAbsent(
        structure,
        unused -> {
          String name =
              names.take(shape.traits().name().isEmpty() ? suggested : shape.traits().name());
          // A queue, as a large spec's chains of references are deeper than the stack.
          unwritten.add(() -> add(name, members(shape, name)));
          return name;
        });
  }

  private CodeBlock members(Shape shape, String owner) {
    CodeBlock.Builder code = CodeBlock.builder().add("value.isObject();\n");
    shape
        .properties()
        .forEach(
            (name, schema) -> {
              boolean required = shape.required().contains(name) && !schema.has(Mark.WRITE_ONLY);
              CodeBlock chain = chain(schema, owner + " " + name, 0);
              if (required || !chain.isEmpty()) {
                code.add("value.$L($S)$L;\n", required ? "required" : "optional", name, chain);
              }
            });
    shape.required().stream()
        .filter(name -> !shape.properties().containsKey(name))
        .sorted()
        .forEach(name -> code.add("value.required($S);\n", name));
    Schema inner = shape.inner();
    CodeBlock others =
        inner != null
            ? chain(inner, owner + " entry", 2)
            : CodeBlock.of(shape.traits().has(Mark.CLOSED) ? ".isAbsent()" : "");
    if (!others.isEmpty()) {
      code.add("value.others($L", lambda(others, 0));
      shape.properties().keySet().forEach(name -> code.add(",$W$S", name));
      code.add(");\n");
    }
    return code.build();
  }
}
