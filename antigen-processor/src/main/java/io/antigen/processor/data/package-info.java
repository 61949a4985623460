/** Makes valid values from schemas, and bodies that break one rule. */
@NullMarked
package io.antigen.processor.data;

import org.jspecify.annotations.NullMarked;
