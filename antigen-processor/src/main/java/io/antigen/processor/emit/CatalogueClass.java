package io.antigen.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.antigen.processor.check.Selected;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Sources;
import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.ResponseSchema;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Layer;
import io.antigen.runtime.derived.Documented;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The class through which the runtime learns the rules, the operations and the configuration. */
final class CatalogueClass {
  /** Keeps each method far below the JVM's limit of 64 KB. */
  private static final int ENTRIES_PER_METHOD = 200;

  private final TypeSpec.Builder type =
      TypeSpec.classBuilder(Catalogue.CLASS_NAME)
          .addJavadoc("All that Antigen compiled from the antigen folder.\n")
          .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
          .addSuperinterface(Catalogue.class);

  private CatalogueClass() {}

  static TypeSpec of(List<String> negationClasses, Selected selected, Sources sources) {
    CatalogueClass catalogue = new CatalogueClass();
    List<Endpoint> spec = selected.spec();
    catalogue.addList(
        "negations",
        Negation.class,
        negationClasses.stream()
            .map(name -> CodeBlock.of("new $T()", ClassName.get(Catalogue.PACKAGE, name)))
            .toList(),
        true);
    catalogue.addList(
        "operations",
        Operation.class,
        spec.stream().map(endpoint -> Code.operation(endpoint.operation())).toList(),
        true);
    catalogue.addList(
        "schemas",
        ResponseSchema.class,
        ResponseSchemas.of(selected.rules(), spec).stream().map(CatalogueClass::schema).toList(),
        true);
    catalogue.addList(
        "origins",
        Rule.Origin.class,
        selected.origins().stream().map(Code::constant).toList(),
        true);
    catalogue.addList(
        "concrete", String.class, selected.concrete().stream().map(Code::text).toList(), true);
    if (selected.usesSchemas()) {
      catalogue.type.addMethod(
          Code.override("responses", ParameterizedTypeName.get(List.class, Documented.class))
              .addParameter(String.class, "operation")
              .addStatement(
                  "return $T.of(operation)",
                  ClassName.get(Catalogue.PACKAGE, Documented.CLASS_NAME))
              .build());
    }
    catalogue.addList(
        "layers", Layer.class, sources.sections().stream().map(ConfigCode::layer).toList(), false);
    return catalogue
        .type
        .addMethod(
            Code.override("config", ClassName.get(Config.class))
                .addStatement("return $L", ConfigCode.config(CodeBlock.of("layers()"), sources))
                .build())
        .build();
  }

  private void addList(String name, Class<?> element, List<CodeBlock> entries, boolean overrides) {
    TypeName list = ParameterizedTypeName.get(List.class, element);
    MethodSpec.Builder whole =
        overrides ? Code.override(name, list) : Code.hidden(name).returns(list);
    whole.addStatement("$T all = new $T<>()", list, ArrayList.class);
    List<MethodSpec> parts = new ArrayList<>();
    for (List<CodeBlock> some : Code.parts(entries, ENTRIES_PER_METHOD)) {
      MethodSpec.Builder part = Code.hidden(name + (parts.size() + 1)).addParameter(list, "all");
      some.forEach(entry -> part.addStatement("all.add($L)", entry));
      parts.add(part.build());
    }
    parts.forEach(part -> whole.addStatement("$N(all)", part));
    type.addMethod(whole.addStatement("return $T.copyOf(all)", List.class).build())
        .addMethods(parts);
  }

  private static CodeBlock schema(ResponseSchema schema) {
    return CodeBlock.of(
        "$T.of($L)",
        ResponseSchema.class,
        Code.strings(
            Stream.concat(
                Stream.of(schema.operation(), schema.code()), Code.pieces(schema.json()))));
  }
}
