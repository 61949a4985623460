/** Tests a live service against the contracts of its spec. */
@NullMarked
package io.antigen.generator.verify;

import org.jspecify.annotations.NullMarked;
