/** What makes replays quicker without changing what they do. Each is undone when they are over. */
@NullMarked
package io.antigen.runtime.shortcut;

import org.jspecify.annotations.NullMarked;
