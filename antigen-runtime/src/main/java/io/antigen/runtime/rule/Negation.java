package io.antigen.runtime.rule;

import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import java.util.List;
import java.util.Optional;

/**
 * One rule and its faults. A declared or contract rule has a generated class to itself, with a
 * public static method for each fault, named as {@link Fault#name} says, which that fault's
 * WireMock mapping calls.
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

  /** Changes on the way to one of the rule's values, which its source allows a true response. */
  default List<Edit> slack(FieldPath value) {
    return List.of();
  }

  /** The binary name of the generated class that states the rule. A traffic rule has none. */
  default Optional<String> generatedClass() {
    return Optional.of(getClass().getName());
  }

  /** The classpath resource of a fault's mapping. Spec and traffic rules have none. */
  default Optional<String> mapping(Fault fault) {
    return Optional.of(mapping(getClass().getSimpleName(), fault));
  }

  /** The classpath resource of a fault's mapping, from its negation class's simple name. */
  static String mapping(String simpleClassName, Fault fault) {
    return MAPPINGS + "/" + simpleClassName + "/" + fault.name() + ".json";
  }
}
