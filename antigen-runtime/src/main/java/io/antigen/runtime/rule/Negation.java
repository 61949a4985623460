package io.antigen.runtime.rule;

import java.util.List;

/**
 * A generated class that holds one rule. For each fault it has a public static method, named as
 * {@link Fault#name} says, which that fault's WireMock mapping calls.
 */
public interface Negation {
  /** The folder on the classpath that holds the generated mappings. */
  String MAPPINGS = "antigen/generated/mappings";

  /** The transformer that a mapping names. A plain WireMock ignores it. */
  String TRANSFORMER = "antigen-fault";

  /** The transformer's parameter that holds the negation class's binary name. */
  String CLASS_PARAMETER = "negation";

  /** The transformer's parameter that holds the fault's method name. */
  String METHOD_PARAMETER = "fault";

  Rule rule();

  List<Fault> faults();

  /** The classpath resource of a fault's mapping, from its negation class's simple name. */
  static String mapping(String simpleClassName, Fault fault) {
    return MAPPINGS + "/" + simpleClassName + "/" + fault.name() + ".json";
  }
}
