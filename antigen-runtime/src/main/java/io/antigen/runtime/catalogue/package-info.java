/** The generated code through which the runtime learns the rules, kept in step with its sources. */
@NullMarked
package io.antigen.runtime.catalogue;

import org.jspecify.annotations.NullMarked;
