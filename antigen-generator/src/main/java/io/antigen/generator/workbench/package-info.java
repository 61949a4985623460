/** Compiles and runs an attempt in this process. */
@NullMarked
package io.antigen.generator.workbench;

import org.jspecify.annotations.NullMarked;
