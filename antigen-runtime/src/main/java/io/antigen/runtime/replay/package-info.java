/** Replays tests against the recording: controls, matching, carrying values and time limits. */
@NullMarked
package io.antigen.runtime.replay;

import org.jspecify.annotations.NullMarked;
