package io.antigen.processor.source;

/**
 * A security scheme: where a request carries its proof.
 *
 * @param name of the header, query parameter or cookie
 * @param prefix such as {@code Bearer} or {@code Basic}; empty for a plain key
 */
public record Credential(Parameter.In in, String name, String prefix, String description) {}
