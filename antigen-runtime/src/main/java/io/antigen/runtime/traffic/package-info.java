/** Requests, responses, the recording of a run, and the secrets in it. */
@NullMarked
package io.antigen.runtime.traffic;

import org.jspecify.annotations.NullMarked;
