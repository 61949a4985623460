package io.antigen.runtime.wire;

import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Unrecorded;
import io.antigen.runtime.wire.HttpStream.Head;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Sends one request to the real server, if WireMock asks for that, and its answer to the client.
 */
final class Forwarding {
  /** An answer that is not whole after this long goes to the client as it comes. */
  private static final Duration PATIENCE = Duration.ofMillis(250);

  private static final int SWITCHING_PROTOCOLS = 101;

  /**
   * Opens a connection for one request. A kept one can go stale, and a request that fails on it
   * cannot safely be sent again.
   */
  interface Connector {
    Socket connect() throws IOException;
  }

  private final HttpStream client;
  private final Head request;
  private final byte[] body;
  private final Connector connector;
  private final Predicate<Unrecorded.Why> unrecorded;
  private boolean streamed;

  Forwarding(
      HttpStream client,
      Head request,
      byte[] body,
      Connector connector,
      Predicate<Unrecorded.Why> unrecorded) {
    this.client = client;
    this.request = request;
    this.body = body;
    this.connector = connector;
    this.unrecorded = unrecorded;
  }

  /**
   * The real server's whole answer. One that is slow to end goes to the client as it comes, unless
   * it is to be {@code held} for a fault.
   *
   * @throws IOException if there is no whole answer to record
   */
  Response fetch(boolean held) throws IOException {
    try (Socket socket = connector.connect()) {
      HttpStream server = new HttpStream(socket.getInputStream(), socket.getOutputStream());
      try {
        server.write(request, body);
      } catch (IOException turnedDown) {
        // A server may answer and close before it has read a body. That answer is read below.
      }
      return receive(socket, server, held);
    }
  }

  private Response receive(Socket socket, HttpStream server, boolean held) throws IOException {
    Head head;
    do {
      head =
          server.readHead().orElseThrow(() -> new IOException("The server closed the connection"));
    } while (status(head) / 100 == 1 && status(head) != SWITCHING_PROTOCOLS);
    if (status(head) == SWITCHING_PROTOCOLS) {
      if (unrecorded.test(Unrecorded.Why.NOT_HTTP)) {
        client.write(head);
        HttpStream.splice(client, server, () -> unrecorded.test(Unrecorded.Why.NOT_HTTP));
      }
      throw new IOException("No longer HTTP");
    }
    byte[] whole =
        hasBody(status(head)) ? readBody(socket, server.body(head), head, held) : new byte[0];
    return new Response(status(head), head.line().get(2), head.with(whole));
  }

  private static int status(Head head) throws IOException {
    if (!head.line().get(1).matches("\\d{3}")) {
      throw new IOException("Not an HTTP response");
    }
    return Integer.parseInt(head.line().get(1));
  }

  private boolean hasBody(int status) {
    return !request.line().get(0).equals("HEAD") && status != 204 && status != 304;
  }

  /** Reads a body, and keeps it if it ends within the limit. */
  private byte[] readBody(Socket socket, InputStream source, Head head, boolean held)
      throws IOException {
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    byte[] piece = new byte[8192];
    long impatientAt = System.nanoTime() + PATIENCE.toNanos();
    socket.setSoTimeout(held ? 0 : (int) PATIENCE.toMillis());
    try {
      for (int length = readSome(source, piece); length >= 0; length = readSome(source, piece)) {
        if (kept.size() > Message.MOST_BYTES || (!held && System.nanoTime() - impatientAt >= 0)) {
          startStreaming(head, kept);
          socket.setSoTimeout(0);
        }
        if (streamed) {
          client.writePiece(head, piece, length);
          client.out().flush();
        }
        if (kept.size() <= Message.MOST_BYTES) {
          kept.write(piece, 0, length);
        }
      }
      if (kept.size() <= Message.MOST_BYTES) {
        return kept.toByteArray();
      }
      startStreaming(head, kept);
      client.endBody(head);
      throw new IOException("Too large to record");
    } catch (IOException notWhole) {
      if (unrecorded.test(Unrecorded.Why.ENDLESS)) {
        startStreaming(head, kept);
      }
      throw notWhole;
    }
  }

  private static int readSome(InputStream source, byte[] piece) throws IOException {
    try {
      return source.read(piece);
    } catch (SocketTimeoutException nothingYet) {
      return 0;
    }
  }

  private void startStreaming(Head head, ByteArrayOutputStream soFar) throws IOException {
    if (!streamed) {
      streamed = true;
      client.writeHead(head);
      client.writePiece(head, soFar.toByteArray(), soFar.size());
      client.out().flush();
    }
  }

  /** Sends a request whose body is too large to record, and then its answer. */
  void passOn(InputStream restOfBody) throws IOException {
    if (unrecorded.test(Unrecorded.Why.ENDLESS)) {
      try (Socket socket = connector.connect()) {
        HttpStream server = new HttpStream(socket.getInputStream(), socket.getOutputStream());
        server.writeHead(request);
        for (byte[] piece = body; piece.length > 0; piece = restOfBody.readNBytes(8192)) {
          server.writePiece(request, piece, piece.length);
        }
        server.endBody(request);
        Response response = receive(socket, server, false);
        deliver(response, true);
      }
    }
  }

  /**
   * Gives the client its response, or the end of the one that was streamed.
   *
   * @param closing whether to close the connection in any case
   * @return whether it stays open
   */
  boolean deliver(Response response, boolean closing) throws IOException {
    List<Header> headers = response.message().headers();
    if (closing) {
      headers =
          Stream.concat(
                  headers.stream().filter(header -> !header.is("Connection")),
                  Stream.of(new Header("Connection", "close")))
              .toList();
    }
    Head head =
        new Head(
            List.of("HTTP/1.1", String.valueOf(response.status()), response.reason()), headers);
    boolean hasBody = hasBody(response.status());
    if (streamed) {
      client.endBody(head);
    } else if (hasBody) {
      client.write(head, response.message().body());
    } else {
      client.write(head);
    }
    boolean askedToClose =
        request.header("Connection").contains("close") || request.line().get(2).equals("HTTP/1.0");
    return !askedToClose
        && !head.header("Connection").contains("close")
        && (!hasBody || head.saysWhereBodyEnds());
  }
}
