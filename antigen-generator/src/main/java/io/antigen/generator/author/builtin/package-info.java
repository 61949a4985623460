/** The author that needs no model: it writes a suite from the spec alone. */
@NullMarked
package io.antigen.generator.author.builtin;

import org.jspecify.annotations.NullMarked;
