/** Adds Antigen to a user's project. */
@NullMarked
package io.antigen.generator.setup;

import org.jspecify.annotations.NullMarked;
