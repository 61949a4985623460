/** Shows a score: on the console, as JSON and as HTML. */
@NullMarked
package io.antigen.runtime.report;

import org.jspecify.annotations.NullMarked;
