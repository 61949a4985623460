/** Reads the project's class files, to learn what its tests can do to each other. */
@NullMarked
package io.antigen.runtime.code;

import org.jspecify.annotations.NullMarked;
