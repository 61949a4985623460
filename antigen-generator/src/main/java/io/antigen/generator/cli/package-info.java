/** The commands and their options. */
@NullMarked
package io.antigen.generator.cli;

import org.jspecify.annotations.NullMarked;
