package io.antigen.runtime.shortcut;

import io.antigen.runtime.config.Config;
import java.util.ArrayList;
import java.util.List;

/** The shortcuts that are in force for one batch of replays. */
public final class Shortcuts implements AutoCloseable {
  private final List<Runnable> undo = new ArrayList<>();

  /** Takes each shortcut that applies, unless the user asks for the plain method. */
  public Shortcuts(Config config, int attempts) {
    if (attempts == 0 || config.isOn(Config.PLAIN)) {
      return;
    }
    try {
      if (Shortcuts.class.getClassLoader().getResource("io/restassured/RestAssured.class")
          != null) {
        undo.add(CompiledPaths.install());
      }
    } catch (LinkageError unknownGroovy) {
      // RestAssured then compiles each path each time, as it always does.
    }
  }

  @Override
  public void close() {
    undo.forEach(Runnable::run);
  }
}
