/** Writers of test source. */
@NullMarked
package io.antigen.generator.author;

import org.jspecify.annotations.NullMarked;
