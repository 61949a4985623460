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
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Sends one request to the real server, if WireMock asks for that, and its answer to the client.
 */
final class Forwarding {
  private static final Pattern JSON =
      Pattern.compile("application/(?!stream\\+)([^;]+\\+)?json\\s*(;.*)?");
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
  private final Consumer<Unrecorded.Why> unrecorded;
  private boolean streamed;

  Forwarding(
      HttpStream client,
      Head request,
      byte[] body,
      Connector connector,
      Consumer<Unrecorded.Why> unrecorded) {
    this.client = client;
    this.request = request;
    this.body = body;
    this.connector = connector;
    this.unrecorded = unrecorded;
  }

  /**
   * The real server's whole answer. One that may never end goes to the client as it comes, unless
   * it is to be {@code held} for a fault.
   *
   * @throws IOException if there is no whole answer to record
   */
  Response fetch(boolean held) throws IOException {
    try (Socket socket = connector.connect()) {
      HttpStream server = new HttpStream(socket.getInputStream(), socket.getOutputStream());
      Head head = send(server);
      if (status(head) == SWITCHING_PROTOCOLS) {
        unrecorded.accept(Unrecorded.Why.NOT_HTTP);
        client.write(head);
        HttpStream.splice(client, server);
        throw new IOException("No longer HTTP");
      }
      byte[] whole = hasBody(status(head)) ? readBody(server, head, held) : new byte[0];
      return new Response(status(head), head.line().get(2), head.with(whole));
    }
  }

  private Head send(HttpStream server) throws IOException {
    try {
      server.write(request, body);
    } catch (IOException turnedDown) {
      // A server may answer and close before it has read a body. That answer is read below.
    }
    Head head;
    do {
      head =
          server.readHead().orElseThrow(() -> new IOException("The server closed the connection"));
    } while (status(head) / 100 == 1 && status(head) != SWITCHING_PROTOCOLS);
    return head;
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

  private byte[] readBody(HttpStream server, Head head, boolean held) throws IOException {
    InputStream source = server.body(head);
    boolean ends =
        held
            || !head.header("Content-Length").isEmpty()
            || JSON.matcher(head.header("Content-Type")).matches();
    byte[] start = ends ? source.readNBytes(Message.MOST_BYTES + 1) : new byte[0];
    return ends && start.length <= Message.MOST_BYTES ? start : stream(head, start, source);
  }

  /** Passes a body on piece by piece, and keeps it if it turns out to end within the limit. */
  private byte[] stream(Head head, byte[] start, InputStream source) throws IOException {
    streamed = true;
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    client.writeHead(head);
    byte[] piece = start;
    try {
      for (int length = start.length; length >= 0; length = source.read(piece)) {
        client.writePiece(head, piece, length);
        client.out().flush();
        if (kept.size() <= Message.MOST_BYTES) {
          kept.write(piece, 0, length);
        }
        piece = new byte[8192];
      }
    } catch (IOException cutShort) {
      unrecorded.accept(Unrecorded.Why.ENDLESS);
      throw cutShort;
    }
    if (kept.size() > Message.MOST_BYTES) {
      unrecorded.accept(Unrecorded.Why.ENDLESS);
      client.endBody(head);
      throw new IOException("Too large to record");
    }
    return kept.toByteArray();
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
