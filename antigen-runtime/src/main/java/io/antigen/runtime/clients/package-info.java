/**
 * The HTTP clients that no proxy selector reaches: steering Spring from them, and finding the rest.
 */
@NullMarked
package io.antigen.runtime.clients;

import org.jspecify.annotations.NullMarked;
