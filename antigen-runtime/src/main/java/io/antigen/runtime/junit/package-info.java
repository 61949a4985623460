/** Hooks into the JUnit Platform, and runs a recorded test again. */
@NullMarked
package io.antigen.runtime.junit;

import org.jspecify.annotations.NullMarked;
