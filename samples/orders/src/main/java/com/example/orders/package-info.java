/** A small orders API, for Antigen to grade the tests of. */
@NullMarked
package com.example.orders;

import org.jspecify.annotations.NullMarked;
