/** Reads YAML, properties and OpenAPI documents into a model with file positions. */
@NullMarked
package io.antigen.processor.source;

import org.jspecify.annotations.NullMarked;
