/** Other programs and temporary folders, which must not outlive this process. */
@NullMarked
package io.antigen.generator.system;

import org.jspecify.annotations.NullMarked;
