/** A Spring Boot application whose tests start it in their own JVM. */
@NullMarked
package com.example.library;

import org.jspecify.annotations.NullMarked;
