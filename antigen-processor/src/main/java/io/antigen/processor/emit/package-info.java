/** Writes negation classes, WireMock mappings and the catalogue. */
@NullMarked
package io.antigen.processor.emit;

import org.jspecify.annotations.NullMarked;
