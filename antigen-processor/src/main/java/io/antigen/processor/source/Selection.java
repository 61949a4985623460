package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Position;
import java.util.List;

/**
 * Some tests, as a user names them.
 *
 * @param methods globs; none means every method
 */
public record Selection(String className, List<String> methods, Position at) {}
