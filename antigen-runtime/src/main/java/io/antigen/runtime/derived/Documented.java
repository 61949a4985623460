package io.antigen.runtime.derived;

import java.util.List;

/**
 * One response of an operation, as the spec has it.
 *
 * @param code as the spec writes it: {@code 201}, {@code 2XX} or {@code default}
 * @param contentTypes in lower case and without parameters, the one that {@code body} is for first
 * @param position where it was written, such as {@code api.yaml:7}
 */
public record Documented(String code, List<String> contentTypes, Schema body, String position) {
  /** The simple name of the generated class that lists these. */
  public static final String CLASS_NAME = "SpecResponses";
}
