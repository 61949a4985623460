package io.antigen.runtime.wire;

import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.impl.io.AbstractMessageParser;
import org.apache.hc.core5.http.impl.io.ChunkedInputStream;
import org.apache.hc.core5.http.impl.io.ContentLengthInputStream;
import org.apache.hc.core5.http.impl.io.IdentityInputStream;
import org.apache.hc.core5.http.impl.io.SessionInputBufferImpl;
import org.apache.hc.core5.util.CharArrayBuffer;

/** HTTP/1.1 on one connection. Start lines and headers pass as they were written. */
final class HttpStream {
  private static final int LONGEST_LINE = 1 << 20;

  private final SessionInputBufferImpl buffer = new SessionInputBufferImpl(8192, LONGEST_LINE);
  private final InputStream in;
  private final OutputStream out;

  /** A start line, cut at its first two spaces, and the headers. */
  record Head(List<String> line, List<Header> headers) {
    Message with(byte[] body) {
      return new Message(headers, body);
    }

    String header(String name) {
      return with(new byte[0]).header(name).toLowerCase(Locale.ROOT);
    }

    boolean isChunked() {
      return header("Transfer-Encoding").endsWith("chunked");
    }

    boolean saysWhereBodyEnds() {
      return isChunked() || !header("Content-Length").isEmpty();
    }
  }

  HttpStream(InputStream in, OutputStream out) {
    this.in = in;
    this.out = new BufferedOutputStream(out);
  }

  /** The next head, or nothing if the other side has closed the connection. */
  Optional<Head> readHead() throws IOException {
    CharArrayBuffer line = new CharArrayBuffer(128);
    while (line.isEmpty()) {
      if (buffer.readLine(line, in) < 0) {
        return Optional.empty();
      }
    }
    try {
      List<Header> headers =
          Arrays.stream(AbstractMessageParser.parseHeaders(buffer, in, -1, LONGEST_LINE, null))
              .map(
                  header ->
                      new Header(
                          header.getName(), Objects.requireNonNullElse(header.getValue(), "")))
              .toList();
      return Optional.of(
          new Head(
              Arrays.stream((line + "  ").split(" ", 3)).map(String::strip).toList(), headers));
    } catch (HttpException e) {
      throw new IOException(e);
    }
  }

  /** The body after a head. One that says nothing of its length runs to the connection's end. */
  InputStream body(Head head) throws IOException {
    if (head.isChunked()) {
      return new ChunkedInputStream(buffer, in);
    }
    String length = head.header("Content-Length");
    if (!length.matches("\\d{0,18}")) {
      throw new IOException("Not a length: " + length);
    }
    return length.isEmpty()
        ? rest()
        : new ContentLengthInputStream(buffer, in, Long.parseLong(length));
  }

  /** All that has not been read yet, as it comes. */
  InputStream rest() {
    return new IdentityInputStream(buffer, in);
  }

  OutputStream out() {
    return out;
  }

  void writeHead(Head head) throws IOException {
    StringBuilder text = new StringBuilder(String.join(" ", head.line())).append("\r\n");
    head.headers()
        .forEach(
            header ->
                text.append(header.name()).append(": ").append(header.value()).append("\r\n"));
    out.write(text.append("\r\n").toString().getBytes(StandardCharsets.ISO_8859_1));
  }

  /** Writes a piece of the body that follows this head. */
  void writePiece(Head head, byte[] bytes, int length) throws IOException {
    if (length > 0) {
      frame(head, Integer.toHexString(length) + "\r\n");
      out.write(bytes, 0, length);
      frame(head, "\r\n");
    }
  }

  void endBody(Head head) throws IOException {
    frame(head, "0\r\n\r\n");
    out.flush();
  }

  private void frame(Head head, String text) throws IOException {
    if (head.isChunked()) {
      out.write(text.getBytes(StandardCharsets.ISO_8859_1));
    }
  }

  void write(Head head, byte[] body) throws IOException {
    writeHead(head);
    writePiece(head, body, body.length);
    endBody(head);
  }

  /** Writes a head that has no body after it. */
  void write(Head head) throws IOException {
    writeHead(head);
    out.flush();
  }

  /**
   * Copies both ways until the server has no more to say.
   *
   * @param allowed is asked each time that the client sends, as a connection can outlive its test
   */
  static void splice(HttpStream client, HttpStream server, BooleanSupplier allowed) {
    new ProxyThread(() -> client.pourInto(server, allowed)).start();
    server.pourInto(client, () -> true);
  }

  private void pourInto(HttpStream other, BooleanSupplier allowed) {
    byte[] bytes = new byte[8192];
    try (OutputStream sink = other.out) {
      InputStream source = rest();
      for (int length = source.read(bytes);
          length >= 0 && allowed.getAsBoolean();
          length = source.read(bytes)) {
        sink.write(bytes, 0, length);
        sink.flush();
      }
    } catch (IOException closed) {
      // One side has gone, and closing the other is how that one learns of it.
    }
  }
}
