package io.antigen.generator.system;

/** Work that is done once: when this is closed, or before that if the JVM is told to stop. */
public final class OnExit implements AutoCloseable {
  private static volatile boolean isStopping;

  private final Runnable work;
  private final Thread hook;

  public OnExit(Runnable work) {
    this.work = work;
    hook = new Thread(() -> stop(work), "antigen-exit");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private static void stop(Runnable work) {
    isStopping = true;
    work.run();
  }

  /**
   * Whether such work has begun early, so that files and processes may vanish from under others.
   */
  public static boolean isStopping() {
    return isStopping;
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
