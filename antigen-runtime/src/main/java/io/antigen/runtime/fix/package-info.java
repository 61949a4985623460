/** Says how to close each gap: in which test, and with what assertion. */
@NullMarked
package io.antigen.runtime.fix;

import org.jspecify.annotations.NullMarked;
