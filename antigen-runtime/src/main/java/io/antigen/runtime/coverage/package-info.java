/** Counts which operations and status codes the tests called. */
@NullMarked
package io.antigen.runtime.coverage;

import org.jspecify.annotations.NullMarked;
