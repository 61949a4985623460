package io.antigen.runtime.config;

import io.antigen.runtime.suite.Glob;
import io.antigen.runtime.suite.TestName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that the user's files configure.
 *
 * @param layers weakest first: config.yml, then classes, then methods
 * @param properties from antigen.properties: defaults for system properties
 */
public record Config(List<Layer> layers, Map<String, String> properties, Policy policy) {
  /** The property that moves the reports. */
  public static final String REPORT_DIR = "antigen.reportDir";

  /** The property that has the run's recordings saved, for grading offline. */
  public static final String SAVE_RECORDINGS = "antigen.saveRecordings";

  /** Further names of fields, parameters, headers and cookies that hold credentials. */
  public static final String SECRETS = "antigen.secrets";

  /** Hosts off loopback that are recorded although the JVM does not trust their certificates. */
  public static final String TLS_TRUST = "antigen.tls.trust";

  /** Hosts whose HTTPS is left alone. */
  public static final String TLS_PASS_THROUGH = "antigen.tls.passThrough";

  /** The property that turns every shortcut off. */
  public static final String PLAIN = "antigen.plain";

  /** The property that has no verdict of an earlier run reused. */
  public static final String FRESH = "antigen.fresh";

  /** The property that moves the verdicts which are kept for the next run. */
  public static final String CACHE_DIR = "antigen.cacheDir";

  /** The property that has only a share of the test classes graded, such as {@code 2/8}. */
  public static final String SHARD = "antigen.shard";

  /** The property that has the baseline written, so that it accepts the run's gaps. */
  public static final String UPDATE_BASELINE = "antigen.updateBaseline";

  /** The property that says whether the gate is left to {@code antigen merge}. */
  public static final String DEFER_GATE = "antigen.deferGate";

  /** The properties that antigen.properties may set. */
  public static final List<String> PROPERTIES =
      List.of(
          REPORT_DIR,
          SAVE_RECORDINGS,
          SECRETS,
          TLS_TRUST,
          TLS_PASS_THROUGH,
          PLAIN,
          FRESH,
          DEFER_GATE,
          CACHE_DIR);

  /** A configuration that says nothing about the run as a whole. */
  public Config(List<Layer> layers, Map<String, String> properties) {
    this(layers, properties, Policy.NONE);
  }

  /** The settings in force for a test. */
  public TestSettings of(TestName test) {
    return new TestSettings(
        test, layers.stream().filter(layer -> layer.scope().includes(test)).toList());
  }

  /** The settings in force where no class or method has its own. */
  public TestSettings defaults() {
    return of(new TestName("", "", ""));
  }

  /** Maven turns a bare {@code -Dflag} into "true", and the JVM turns it into "". */
  public static boolean meansOn(@Nullable String flag) {
    return flag != null && (flag.isEmpty() || Boolean.parseBoolean(flag));
  }

  /** The share of the test classes that this run grades. */
  public Shard shard() {
    return property(SHARD).map(Shard::parse).orElse(Shard.WHOLE);
  }

  /** A property that is a flag. */
  public boolean isOn(String name) {
    return meansOn(property(name).orElse(null));
  }

  /** A property that is a list of globs, with commas between them. */
  public List<Glob> globs(String name) {
    return property(name).map(list -> Glob.all(list.strip().split("\\s*,\\s*"))).orElse(List.of());
  }

  /** A system property, or else its default from antigen.properties. */
  public Optional<String> property(String name) {
    return Optional.ofNullable(System.getProperty(name, properties.get(name)));
  }
}
