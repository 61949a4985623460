package habits;

import org.junit.jupiter.api.Test;

/** A test that two classes inherit: one checks the answer, and one does not. */
abstract class Inheritable {
  abstract void read();

  @Test
  void inherited() {
    read();
  }
}
