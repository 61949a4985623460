/** The rules that nobody wrote: those of the spec's schemas, and those that the traffic shows. */
@NullMarked
package io.antigen.runtime.derived;

import org.jspecify.annotations.NullMarked;
