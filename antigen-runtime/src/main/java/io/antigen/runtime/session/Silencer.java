package io.antigen.runtime.session;

import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what replays print out of the console and the build's reports. Loggers hold on to the
 * stream that they first see, so it stands in for both standard streams from the start of the run.
 */
final class Silencer implements AutoCloseable {
  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private volatile boolean muted;

  static Silencer install() {
    Silencer silencer = new Silencer();
    System.setOut(silencer.new Gate(silencer.out));
    System.setErr(silencer.new Gate(silencer.err));
    return silencer;
  }

  /** The real standard output. */
  PrintStream console() {
    return out;
  }

  void mute(boolean on) {
    muted = on;
  }

  @Override
  public void close() {
    System.setOut(out);
    System.setErr(err);
  }

  /** Passes text on as text, since only the real stream knows which charset it needs. */
  private final class Gate extends PrintStream {
    private final PrintStream real;

    Gate(PrintStream real) {
      super(real, true);
      this.real = real;
    }

    @Override
    public void write(int oneByte) {
      if (!muted) {
        real.write(oneByte);
      }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      if (!muted) {
        real.write(bytes, offset, length);
      }
    }

    @Override
    public void print(@Nullable String text) {
      if (!muted) {
        real.print(text);
      }
    }

    @Override
    public void print(@Nullable Object value) {
      print(String.valueOf(value));
    }

    @Override
    public void println(@Nullable String text) {
      if (!muted) {
        real.println(text);
      }
    }

    @Override
    public void println(@Nullable Object value) {
      println(String.valueOf(value));
    }

    @Override
    public void println() {
      println("");
    }

    @Override
    public void print(char value) {
      print(String.valueOf(value));
    }

    @Override
    public void print(int value) {
      print(String.valueOf(value));
    }

    @Override
    public void print(long value) {
      print(String.valueOf(value));
    }
  }
}
