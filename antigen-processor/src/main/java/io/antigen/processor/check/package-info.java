/** Checks rules against each other and against the spec, and gives their fields types. */
@NullMarked
package io.antigen.processor.check;

import org.jspecify.annotations.NullMarked;
