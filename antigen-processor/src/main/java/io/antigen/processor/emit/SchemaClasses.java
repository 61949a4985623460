package io.antigen.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.derived.Definition;
import io.antigen.runtime.derived.Documented;
import io.antigen.runtime.derived.Form;
import io.antigen.runtime.derived.Property;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** One class for each schema that a response can reach, and one that lists the responses. */
final class SchemaClasses {
  /** These keep each method far below the JVM's limit of 64 KB. */
  private static final int PROPERTIES_PER_METHOD = 150;

  private static final int OPERATIONS_PER_METHOD = 25;

  /** A shape with no name and no properties is written where it is used, down to this depth. */
  private static final int DEEPEST_INLINE = 4;

  /** The compiler holds every generated class in its heap at once. */
  private static final int MOST_CLASSES = 5_000;

  private static final int MOST_PROPERTIES = 40_000;

  /** Equal for each use of one schema. The schemas within compare by identity. */
  private record Key(
      String name,
      String constraints,
      Map<String, Schema> properties,
      Set<String> required,
      @Nullable Schema inner) {}

  private record Unwritten(ClassName type, String name, Shape shape) {}

  private final SchemaCode code = new SchemaCode(this::reference);
  private final Map<Key, ClassName> classes = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();
  private final Deque<Unwritten> unwritten = new ArrayDeque<>();
  private int depth;
  private int properties;

  /** Takes a class as soon as it is made, as a large spec's would fill the heap together. */
  interface Sink {
    void write(TypeSpec type) throws IOException;
  }

  private SchemaClasses() {}

  static void write(List<Endpoint> spec, Sink sink) throws IOException {
    SchemaClasses all = new SchemaClasses();
    sink.write(all.responses(spec));
    // A queue, as a large spec's chains of references are deeper than the stack.
    while (!all.unwritten.isEmpty()) {
      sink.write(all.definition(all.unwritten.remove()));
    }
  }

  private CodeBlock reference(Shape shape, String use) {
    boolean hasFields = !shape.properties().isEmpty() || !shape.required().isEmpty();
    String name = shape.traits().origin().name();
    if (name.isEmpty() && !hasFields && depth < DEEPEST_INLINE) {
      depth++;
      CodeBlock inline = code.form(shape, use);
      depth--;
      return inline;
    }
    Key key =
        new Key(
            hasFields ? "" : name,
            SchemaCode.constraints(shape).toString(),
            shape.properties(),
            shape.required(),
            shape.inner());
    return CodeBlock.of(
        "$T.of($T.class)",
        SchemaCode.SCHEMA,
        classes.computeIfAbsent(key, unused -> declare(shape, name.isEmpty() ? use : name)));
  }

  private ClassName declare(Shape shape, String name) {
    properties += shape.properties().size();
    if (classes.size() >= MOST_CLASSES || properties > MOST_PROPERTIES) {
      throw new SetUpException(
          shape.traits().origin().position()
              + ": "
              + Message.TOO_MANY_SCHEMAS.text(MOST_CLASSES, MOST_PROPERTIES));
    }
    String words = Names.schemaClass(name);
    // Some file systems do not tell cases apart.
    int nth = uses.merge(words.toLowerCase(Locale.ROOT), 1, Integer::sum);
    ClassName type = ClassName.get(Catalogue.PACKAGE, words + (nth > 1 ? nth : ""));
    unwritten.add(new Unwritten(type, name, shape));
    return type;
  }

  private TypeSpec definition(Unwritten schema) {
    Shape shape = schema.shape();
    String position = shape.traits().origin().position();
    TypeSpec.Builder type =
        TypeSpec.classBuilder(schema.type())
            .addJavadoc(
                "The rules of the schema $L ($L).\n",
                Code.javadoc(schema.name()),
                Code.javadoc(position))
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addSuperinterface(Definition.class)
            .addMethod(text("name", shape.traits().origin().name()))
            .addMethod(text("position", position));
    CodeBlock.Builder form = CodeBlock.builder().add(code.form(shape, schema.name() + " item"));
    List<List<CodeBlock>> parts =
        Code.parts(code.properties(shape, schema.name()), PROPERTIES_PER_METHOD);
    List<MethodSpec> more = new ArrayList<>();
    for (List<CodeBlock> part : parts) {
      CodeBlock listed = CodeBlock.join(part, ",\n");
      if (parts.size() == 1) {
        form.add(".with(\n$L)", listed);
      } else {
        more.add(
            Code.hidden("properties" + (more.size() + 1))
                .returns(Property[].class)
                .addStatement("return new $T[] {\n$L}", Property.class, listed)
                .build());
        form.add("\n.with($N())", more.get(more.size() - 1));
      }
    }
    return type.addMethod(
            Code.override("form", ClassName.get(Form.class))
                .addStatement("return $L", form.build())
                .build())
        .addMethods(more)
        .build();
  }

  private static MethodSpec text(String method, String text) {
    return Code.override(method, ClassName.get(String.class))
        .addStatement("return $S", text)
        .build();
  }

  /** Switches, so that only the operations that a run reaches load their schemas. */
  private TypeSpec responses(List<Endpoint> spec) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(Documented.CLASS_NAME)
            .addJavadoc(
                "The status codes, content types and schemas of each operation's responses.\n")
            .addModifiers(Modifier.FINAL);
    Set<String> keys = new HashSet<>();
    List<List<Endpoint>> parts =
        Code.parts(
            spec.stream().filter(each -> keys.add(each.operation().key())).toList(),
            OPERATIONS_PER_METHOD);
    for (int i = 0; i < parts.size(); i++) {
      MethodSpec.Builder method =
          MethodSpec.methodBuilder(i == 0 ? "of" : "of" + (i + 1))
              .addModifiers(Modifier.STATIC)
              .returns(ParameterizedTypeName.get(List.class, Documented.class))
              .addParameter(String.class, "operation")
              .beginControlFlow("switch (operation)");
      for (Endpoint endpoint : parts.get(i)) {
        method
            .addCode("case $S:\n$>", endpoint.operation().key())
            .addStatement(
                "return $T.<$T>of(\n$L)",
                List.class,
                Documented.class,
                endpoint.responses().stream()
                    .map(each -> response(endpoint, each))
                    .collect(CodeBlock.joining(",\n")))
            .addCode("$<");
      }
      CodeBlock rest =
          i + 1 < parts.size()
              ? CodeBlock.of("of$L(operation)", i + 2)
              : CodeBlock.of("$T.of()", List.class);
      type.addMethod(
          method
              .addCode("default:\n$>")
              .addStatement("return $L", rest)
              .addCode("$<")
              .endControlFlow()
              .build());
    }
    return type.build();
  }

  private CodeBlock response(Endpoint endpoint, Endpoint.Response response) {
    String use =
        (endpoint.id().isEmpty()
                ? endpoint.method().toLowerCase(Locale.ROOT) + " " + endpoint.path()
                : endpoint.id())
            + " "
            + response.code();
    return CodeBlock.of(
        "new $T($S, $T.<String>of($L),$W$L,$W$S)",
        Documented.class,
        response.code(),
        List.class,
        Code.strings(response.mediaTypes().stream()),
        code.schema(Objects.requireNonNullElse(response.schema(), Schema.ANY), use),
        response.position());
  }
}
