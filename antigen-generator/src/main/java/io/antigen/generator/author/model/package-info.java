/** Authors that are language models. */
@NullMarked
package io.antigen.generator.author.model;

import org.jspecify.annotations.NullMarked;
