/** Players, tournaments and enrollments, with bugs that can be switched on. */
@NullMarked
package com.example.tournaments;

import org.jspecify.annotations.NullMarked;
