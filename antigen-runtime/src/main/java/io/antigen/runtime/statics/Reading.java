package io.antigen.runtime.statics;

import org.jspecify.annotations.Nullable;

/** What a slot held. */
record Reading(@Nullable Object value) {
  /** Only the JDK's {@code equals} is asked, so that none of the project's code runs. */
  boolean isSame(Reading other) {
    if (value instanceof Contents.Items items && other.value instanceof Contents.Items others) {
      return items.areSame(others);
    }
    return value == other.value
        || (value != null
            && value.getClass().getClassLoader() == null
            && value.equals(other.value));
  }
}
