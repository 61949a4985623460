/** Verdicts, and the score that they add up to. No I/O. */
@NullMarked
package io.antigen.runtime.verdict;

import org.jspecify.annotations.NullMarked;
