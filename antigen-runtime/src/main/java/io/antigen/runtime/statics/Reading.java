package io.antigen.runtime.statics;

import io.antigen.runtime.suite.Slot;
import org.jspecify.annotations.Nullable;

/** What a slot held. It is compared without running any of the project's code. */
record Reading(@Nullable Object value) {
  boolean isIn(Slot slot) {
    if (slot instanceof Contents contents && value instanceof Contents.Entries entries) {
      return contents.holds(entries);
    }
    return areSame(value, slot.get());
  }

  static boolean areSame(@Nullable Object one, @Nullable Object other) {
    return one == other || (one != null && isScalar(one) && one.equals(other));
  }

  /** An enum, or one of the JDK's texts, numbers, dates and the like. */
  static boolean isScalar(Object value) {
    return value instanceof Enum
        || (value instanceof Comparable && value.getClass().getClassLoader() == null);
  }
}
