/** The static state that one test leaves for another. */
@NullMarked
package io.antigen.runtime.statics;

import org.jspecify.annotations.NullMarked;
