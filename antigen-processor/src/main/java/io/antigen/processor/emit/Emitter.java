package io.antigen.processor.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.TypeSpec;
import io.antigen.processor.check.CheckedRule;
import io.antigen.processor.check.Selected;
import io.antigen.processor.source.Sources;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/** Writes the generated files through the compiler. */
public record Emitter(Filer filer) {
  /** Writes each rule's class and mappings, the schemas' classes, then the catalogue. */
  public void emit(Sources sources, Selected selected) throws IOException {
    List<CheckedRule> rules = selected.rules();
    Set<Quantifier> fallbacks = sources.valuesOf(Setting.DEFAULT_QUANTIFIER);
    Map<String, List<CheckedRule>> byOperation =
        rules.stream().collect(Collectors.groupingBy(rule -> rule.operation().key()));
    Map<String, Mappings> mappings = new HashMap<>();
    List<String> names = new ArrayList<>();
    for (CheckedRule checked : rules) {
      Rule rule = checked.rule();
      String name = Names.negationClass(rule);
      List<Fault> faults = rule.formula().faults(fallbacks);
      source(NegationClass.of(name, rule, checked.source().audience(), faults));
      Mappings ofOperation =
          mappings.computeIfAbsent(
              rule.operation().key(),
              key -> new Mappings(Objects.requireNonNull(byOperation.get(key)), fallbacks));
      for (Fault fault : faults) {
        resource(Negation.mapping(name, fault), ofOperation.of(rule, name, fault));
      }
      names.add(name);
    }
    if (selected.usesSchemas()) {
      SchemaClasses.write(selected.spec(), this::source);
    }
    source(CatalogueClass.of(names, selected, sources));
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
