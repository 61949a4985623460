/** The allow-list for generated source. */
@NullMarked
package io.antigen.generator.workbench.check;

import org.jspecify.annotations.NullMarked;
