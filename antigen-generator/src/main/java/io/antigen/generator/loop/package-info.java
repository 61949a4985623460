/** Attempts, feedback and acceptance. */
@NullMarked
package io.antigen.generator.loop;

import org.jspecify.annotations.NullMarked;
