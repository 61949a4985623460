package io.antigen.runtime.replay;

import io.antigen.runtime.suite.Globals;

/** Static state that is in force for one replay, or for one sitting. */
final class Rewind {
  private final Globals replaced;
  private final Globals all;

  /** Puts {@code wanted} in force. */
  Rewind(Stage stage, Cast cast, Globals wanted) {
    replaced = wanted.now();
    all = cast.isLive() ? replaced : stage.statics().now().plus(replaced);
    wanted.restore();
  }

  /** A replay that failed may have stopped half way, so all that it changed is undone too. */
  void undo(boolean hasPassed) {
    (hasPassed ? replaced : all).restore();
  }
}
