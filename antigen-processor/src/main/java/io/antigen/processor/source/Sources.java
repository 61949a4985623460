package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import io.antigen.runtime.catalogue.Stamp;
import io.antigen.runtime.config.Policy;
import io.antigen.runtime.config.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * All that the user's {@code antigen} folder says.
 *
 * @param sections weakest first
 * @param spec its operations, or null if there is no OpenAPI document
 */
public record Sources(
    List<Invariant> invariants,
    List<Section> sections,
    Map<String, String> properties,
    @Nullable List<Endpoint> spec,
    List<Spec.Contract> specInvariants,
    Policy policy) {
  private static final Pattern YAML = Pattern.compile("([^.].*)\\.(?i:ya?ml)");
  private static final String COVERAGE = "coverage_config";
  private static final String CLASS_SUFFIX = ".antigen";

  /** Reads every file. The project is the first place from which a spec's path is tried. */
  public static Sources read(Inputs inputs, Path project, Diagnostics diagnostics)
      throws IOException {
    Path simulation = inputs.folder().resolve("simulation");
    InvariantReader rules = new InvariantReader(diagnostics);
    ConfigReader config = new ConfigReader(diagnostics);
    List<Invariant> invariants = new ArrayList<>();
    Map<String, Path> configFiles = new HashMap<>();
    List<Path> documents = Stamp.documents(inputs.folder());
    Set<Path> unread = new LinkedHashSet<>(documents);
    for (Path file : documents) {
      Matcher yaml = YAML.matcher(file.getFileName().toString());
      if (!file.startsWith(simulation) || !yaml.matches()) {
        continue;
      }
      String name = yaml.group(1);
      String topLevelName = simulation.equals(file.getParent()) ? name : "";
      if (name.endsWith(CLASS_SUFFIX)
          || topLevelName.equals("config")
          || topLevelName.equals(COVERAGE)) {
        Path first = configFiles.putIfAbsent(name, file);
        if (first != null) {
          diagnostics.report(
              Position.startOf(file), Message.SECOND_FILE, simulation.relativize(first));
        }
      }
      if (name.endsWith(CLASS_SUFFIX)) {
        config.readClass(inputs.mapping(file), name.substring(0, name.lastIndexOf('.')));
      } else if (file.startsWith(simulation.resolve("invariants"))) {
        inputs.documents(file).forEach(document -> invariants.addAll(rules.document(document)));
      } else if (topLevelName.equals("config")) {
        config.readGlobal(inputs.mapping(file));
      } else if (!topLevelName.equals(COVERAGE)) {
        continue;
      }
      unread.remove(file);
    }
    invariants.addAll(config.invariants());

    Path properties = inputs.folder().resolve(Stamp.PROPERTIES);
    Optional<Spec> spec =
        new SpecFinder(inputs, diagnostics)
            .find(project)
            .flatMap(file -> SpecReader.read(file, inputs, diagnostics));
    Policy policy =
        config
            .policy()
            .with(
                new CoverageReader(inputs, project, diagnostics)
                    .read(Optional.ofNullable(configFiles.get(COVERAGE)), spec));
    new Strays(inputs, diagnostics).report(unread);
    return new Sources(
        invariants,
        config.sections(),
        Files.exists(properties)
            ? PropertiesReader.read(properties, inputs.text(properties), diagnostics)
            : Map.of(),
        spec.map(Spec::endpoints).orElse(null),
        spec.map(Spec::invariants).orElse(List.of()),
        policy);
  }

  /** Where rules come from, in lower case. Empty if {@code simulation.sources} is not given. */
  public List<String> sources() {
    return policy.sources();
  }

  /** Each value that a setting can have: the one that holds where nothing overrides it is first. */
  public <T> Set<T> valuesOf(Setting<T> setting) {
    Set<T> values = new LinkedHashSet<>();
    values.add(
        sections.stream()
            .filter(section -> section.scope() == null)
            .findFirst()
            .flatMap(global -> global.get(setting))
            .orElse(setting.fallback()));
    sections.forEach(section -> section.get(setting).ifPresent(values::add));
    return values;
  }
}
