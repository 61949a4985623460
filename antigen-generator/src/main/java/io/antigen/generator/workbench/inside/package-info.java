/** The code that runs beside the project's own JUnit, in the grader's class loader. */
@NullMarked
package io.antigen.generator.workbench.inside;

import org.jspecify.annotations.NullMarked;
