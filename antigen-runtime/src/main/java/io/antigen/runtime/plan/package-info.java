/** Decides which fault goes to which exchange of which tests. */
@NullMarked
package io.antigen.runtime.plan;

import org.jspecify.annotations.NullMarked;
