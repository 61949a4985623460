/** Recordings on disk: their format, and the stand-ins for the credentials in them. */
@NullMarked
package io.antigen.runtime.saved;

import org.jspecify.annotations.NullMarked;
