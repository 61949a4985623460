/** Rules, their operators, and the faults that break them. No I/O. */
@NullMarked
package io.antigen.runtime.rule;

import org.jspecify.annotations.NullMarked;
