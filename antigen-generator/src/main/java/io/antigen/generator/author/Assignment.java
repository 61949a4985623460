package io.antigen.generator.author;

import java.util.List;

/**
 * Everything that an author is told, apart from the spec.
 *
 * @param packageName the package of every source
 * @param headerNames the headers that {@code Api.request()} sends
 * @param guidance the user's requirements and prompt.txt
 * @param previous the sources that the feedback is about; none at first
 */
public record Assignment(
    String packageName,
    List<String> headerNames,
    List<String> guidance,
    List<Source> previous,
    Feedback feedback) {}
