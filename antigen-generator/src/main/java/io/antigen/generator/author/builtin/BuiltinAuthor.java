package io.antigen.generator.author.builtin;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import io.antigen.generator.author.Assignment;
import io.antigen.generator.author.Author;
import io.antigen.generator.author.Draft;
import io.antigen.generator.author.Source;
import io.antigen.processor.data.Route;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.traffic.Credentials;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Writes a suite from the spec alone. The same spec always gives the same sources. */
public final class BuiltinAuthor implements Author {
  private static final List<String> SUPPORT =
      List.of("Answer", "Data", "Formats", "Scenario", "Value");
  private static final Pattern NOT_ASCII = Pattern.compile("[^\\p{ASCII}]");

  private final Spec spec;

  public BuiltinAuthor(Spec spec) {
    this.spec = spec;
  }

  @Override
  public String introduction() {
    return "builtin. No model is used, and the spec is sent nowhere.";
  }

  @Override
  public boolean revises() {
    return false;
  }

  @Override
  public Draft write(Assignment assignment) {

    String packageName = assignment.packageName();
    Recipes recipes = new Recipes(spec);
    SchemasClass schemas = new SchemasClass(packageName);
    Expectations expectations = new Expectations(schemas);
    Map<String, TypeSpec.Builder> classes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    List<String> notes = new ArrayList<>();
    for (Endpoint endpoint : spec.endpoints()) {
      TypeSpec.Builder tests =
          classes.computeIfAbsent(
              className(endpoint),
              name ->
                  TypeSpec.classBuilder(name).superclass(ClassName.get(packageName, "Operations")));
      Recipe recipe = recipes.of(endpoint);
      if (recipe.obstacle().isPresent()) {
        String note = endpoint + " is not called: " + recipe.obstacle().get() + ".";
        notes.add(note);
        tests.addMethod(
            new TestMethod(recipes.names(), recipe, "is not called")
                .line("$T.assumeTrue(false, $S)", TestMethod.ASSUMPTIONS, note)
                .build());
      } else {
        tests.addMethods(
            Caution.onlyReads(endpoint)
                ? List.of(new ReadTest(recipes, expectations, recipe).write())
                : new WriteTests(recipes, expectations, recipe).write());
        tests.addMethods(new ErrorTests(recipes, expectations, recipe).write());
      }
    }
    for (String name : exampleSecrets(spec).keySet()) {
      notes.add(
          "The tests log in with the spec's example %s, which is in no source. For your own runs, set -Dantigen.value.%1$s."
              .formatted(name));
    }
    List<Source> sources = new ArrayList<>();
    classes.values().forEach(tests -> sources.add(source(packageName, tests.build())));
    sources.add(
        source(
            packageName,
            new OperationsClass(recipes, new Signing(recipes), packageName)
                .type(spec.endpoints())));
    sources.add(source(packageName, schemas.type()));
    SUPPORT.forEach(name -> sources.add(support(packageName, name)));
    return new Draft.Written(sources, notes);
  }

  /** The spec's examples that log in, by field name. The sources ask for them, and hold none. */
  public static Map<String, String> exampleSecrets(Spec spec) {
    return Login.find(spec).map(Login::examples).orElse(Map.of());
  }

  /** After the first segment that is no prefix such as {@code api} or {@code v1}. */
  private static String className(Endpoint endpoint) {
    return Names.pascal(
            Route.of(endpoint).segments().stream()
                .filter(segment -> !segment.matches("(?i)api|rest|v?\\d[\\w.]*|\\{.*"))
                .findFirst()
                .orElse("root"))
        + "Test";
  }

  /** In ASCII, so that it compiles to the same whatever encoding a build assumes. */
  private static Source source(String packageName, TypeSpec type) {
    String text = JavaFile.builder(packageName, type).skipJavaLangImports(true).build().toString();
    return new Source(
        requireNonNull(type.name()),
        NOT_ASCII
            .matcher(text)
            .replaceAll(
                found ->
                    found
                        .group()
                        .chars()
                        .mapToObj("\\\\u%04x"::formatted)
                        .reduce("", String::concat)));
  }

  private static Source support(String packageName, String name) {
    return Source.template(BuiltinAuthor.class, name, packageName)
        .filling("secretName", Literals.text(Credentials.NAME.pattern()).toString());
  }
}
