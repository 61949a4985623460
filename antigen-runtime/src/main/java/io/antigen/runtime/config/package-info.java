/** Settings, and their cascade from config.yml to a class to a method. */
@NullMarked
package io.antigen.runtime.config;

import org.jspecify.annotations.NullMarked;
