/** Stands in for HTTPS servers, so that their traffic can be recorded. */
@NullMarked
package io.antigen.runtime.tls;

import org.jspecify.annotations.NullMarked;
