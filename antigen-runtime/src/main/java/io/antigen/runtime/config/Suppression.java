package io.antigen.runtime.config;

/**
 * Keeps rules out of the rates and the gate.
 *
 * @param operation a glob on a method and a path, such as {@code GET /orders/{id}}
 * @param rule a glob on a rule's name
 * @param position where it was written, such as {@code config.yml:7}
 */
public record Suppression(String operation, String rule, String reason, String position) {}
