package io.antigen.runtime.suite;

/** Whose replays may follow one set-up of a test class. */
public enum Sharing {
  NONE,
  ONE_TEST,
  /** The class has no clean-up, and its tests change nothing outside themselves. */
  ALL_TESTS
}
