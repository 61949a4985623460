/** Brings the JVM's HTTP traffic to an embedded WireMock, which records it and serves it back. */
@NullMarked
package io.antigen.runtime.wire;

import org.jspecify.annotations.NullMarked;
