/** Writes files so that a run which is killed leaves nothing half-written. */
@NullMarked
package io.antigen.runtime.disk;

import org.jspecify.annotations.NullMarked;
