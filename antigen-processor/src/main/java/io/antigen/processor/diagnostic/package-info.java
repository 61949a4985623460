/** What the processor tells users about their files: where, what, and what to do. */
@NullMarked
package io.antigen.processor.diagnostic;

import org.jspecify.annotations.NullMarked;
