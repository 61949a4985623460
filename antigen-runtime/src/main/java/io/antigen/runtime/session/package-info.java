/** One test JVM's grading, from the first request to the reports. */
@NullMarked
package io.antigen.runtime.session;

import org.jspecify.annotations.NullMarked;
