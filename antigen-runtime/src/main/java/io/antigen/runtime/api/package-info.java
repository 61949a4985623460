/** Operations, their path templates, and which of them a request belongs to. */
@NullMarked
package io.antigen.runtime.api;

import org.jspecify.annotations.NullMarked;
