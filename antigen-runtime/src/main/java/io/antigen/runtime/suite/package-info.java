/** The names of tests, and the ways in which users select them. */
@NullMarked
package io.antigen.runtime.suite;

import org.jspecify.annotations.NullMarked;
