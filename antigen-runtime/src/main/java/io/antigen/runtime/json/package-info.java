/** Reads a JSON body, and edits it without touching other bytes. */
@NullMarked
package io.antigen.runtime.json;

import org.jspecify.annotations.NullMarked;
