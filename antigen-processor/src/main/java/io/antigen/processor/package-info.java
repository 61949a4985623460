/** The annotation processor: it finds the user's files, and takes them from source to output. */
@NullMarked
package io.antigen.processor;

import org.jspecify.annotations.NullMarked;
