/** Keeps verdicts between runs, and tells which of them still hold. */
@NullMarked
package io.antigen.runtime.reuse;

import org.jspecify.annotations.NullMarked;
