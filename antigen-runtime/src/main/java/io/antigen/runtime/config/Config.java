package io.antigen.runtime.config;

import io.antigen.runtime.suite.TestName;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that the user's files configure.
 *
 * @param layers weakest first: config.yml, then classes, then methods
 * @param properties from antigen.properties: defaults for system properties
 */
public record Config(List<Layer> layers, Map<String, String> properties) {
  /** The property that moves the reports. */
  public static final String REPORT_DIR = "antigen.reportDir";

  /** The properties that antigen.properties may set. */
  public static final List<String> PROPERTIES = List.of(REPORT_DIR);

  /** The settings in force for a test. */
  public TestSettings of(TestName test) {
    return new TestSettings(
        test, layers.stream().filter(layer -> layer.scope().includes(test)).toList());
  }

  /** The settings in force where no class or method has its own. */
  public TestSettings defaults() {
    return of(new TestName("", "", ""));
  }

  /** A system property, or else its default from antigen.properties. */
  public Optional<String> property(String name) {
    return Optional.ofNullable(System.getProperty(name, properties.get(name)));
  }
}
