package io.antigen.processor.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.TypeSpec;
import io.antigen.processor.check.CheckedRule;
import io.antigen.processor.check.Selected;
import io.antigen.processor.source.Sources;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/** Writes the generated files through the compiler. */
public record Emitter(Filer filer) {
  /** Writes each rule's class and mappings, the schemas' classes, then the catalogue. */
  public void emit(Sources sources, Selected selected) throws IOException {
    Set<Quantifier> fallbacks = sources.valuesOf(Setting.DEFAULT_QUANTIFIER);
    // Finding the mappings' bodies takes as long as the classes do, and needs nothing of javac's.
    CompletableFuture<Map<String, String>> mappings =
        CompletableFuture.supplyAsync(() -> mappings(selected.rules(), fallbacks));
    List<String> names = new ArrayList<>();
    for (CheckedRule checked : selected.rules()) {
      Rule rule = checked.rule();
      String name = Names.negationClass(rule);
      source(
          NegationClass.of(
              name, rule, checked.source().audience(), rule.formula().faults(fallbacks)));
      names.add(name);
    }
    // Schemas are read as they are needed, so only one thread at a time may look at them.
    try {
      for (Map.Entry<String, String> mapping : mappings.join().entrySet()) {
        resource(mapping.getKey(), mapping.getValue());
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof SetUpException pastALimit ? pastALimit : e;
    }
    if (selected.usesSchemas()) {
      SchemaClasses.write(selected.spec(), this::source);
    }
    source(CatalogueClass.of(names, selected, sources));
  }

  /** Each fault's mapping, by its resource. */
  private static Map<String, String> mappings(List<CheckedRule> rules, Set<Quantifier> fallbacks) {
    Map<String, String> all = new TreeMap<>();
    for (List<CheckedRule> ofOperation :
        rules.stream().collect(Collectors.groupingBy(rule -> rule.operation().key())).values()) {
      Mappings mappings = new Mappings(ofOperation, fallbacks);
      for (Rule rule : ofOperation.stream().map(CheckedRule::rule).toList()) {
        String name = Names.negationClass(rule);
        rule.formula()
            .faults(fallbacks)
            .forEach(
                fault -> all.put(Negation.mapping(name, fault), mappings.of(rule, name, fault)));
      }
    }
    return all;
  }

  /** Writes the class that grades from saved recordings. */
  public void replaySuite() throws IOException {
    source(ReplaySuiteClass.build());
  }

  private void source(TypeSpec type) throws IOException {
    try (Writer out = filer.createSourceFile(Catalogue.PACKAGE + "." + type.name()).openWriter()) {
      out.write(Code.source(type));
    }
  }

  /** Writes a file to the class output. */
  public void resource(String name, String text) throws IOException {
    try (OutputStream out =
        filer.createResource(StandardLocation.CLASS_OUTPUT, "", name).openOutputStream()) {
      out.write(text.getBytes(UTF_8));
    }
  }
}
