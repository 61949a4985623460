/** The live API that a command calls. */
@NullMarked
package io.antigen.generator.service;

import org.jspecify.annotations.NullMarked;
