package io.antigen.generator.system;

/** Work that is done once: when this is closed, or before that if the JVM is told to stop. */
public final class OnExit implements AutoCloseable {
  private final Runnable work;
  private final Thread hook;

  public OnExit(Runnable work) {
    this.work = work;
    hook = new Thread(work, "antigen-exit");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  @Override
  public void close() {
    try {
      if (!Runtime.getRuntime().removeShutdownHook(hook)) {
        return;
      }
    } catch (IllegalStateException hookIsRunning) {
      return;
    }
    work.run();
  }
}
