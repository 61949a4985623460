package io.antigen.runtime.wire;

import io.antigen.runtime.tls.Interception;
import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Switchboard;
import io.antigen.runtime.traffic.Unrecorded;
import io.antigen.runtime.traffic.Url;
import io.antigen.runtime.wire.HttpStream.Head;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.net.Proxy;
import java.net.Socket;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One client's connection to the proxy: its tunnel if it has one, and its requests in turn. */
final class Conversation {
  private static final int TLS_HANDSHAKE = 0x16;
  private static final Pattern WHOLE_URL = Pattern.compile("(?i)http://([^/?]*)(.*)");

  /** What every conversation works with. */
  record Line(
      Supplier<Switchboard> switchboard, Dialer dialer, Interception tls, Service service) {}

  /** Answers a request. No answer closes the connection. */
  interface Service {
    Optional<Response> serve(int lane, Request request, Forwarding forwarding);
  }

  private final Line line;
  private final int lane;
  private final Socket client;

  Conversation(Line line, int lane, Socket client) {
    this.line = line;
    this.lane = lane;
    this.client = client;
  }

  /** Serves a client that knows that it speaks to an HTTP proxy. */
  void asProxy() throws IOException {
    HttpStream stream = new HttpStream(client.getInputStream(), client.getOutputStream());
    for (Optional<Head> next = stream.readHead(); next.isPresent(); next = stream.readHead()) {
      Head head = next.get();
      if (head.line().get(0).equals("CONNECT")) {
        stream.write(new Head(List.of("HTTP/1.1", "200", "Connection established"), List.of()));
        inTunnel(Url.of("https", head.line().get(1), ""));
        return;
      }
      Url url = url(head, Url.of("http", head.header("Host"), ""));
      Proxy onward = line.dialer().proxyFor(url);
      boolean open =
          onward.type() == Proxy.Type.HTTP
              ? exchange(stream, head, url, () -> line.dialer().open(onward))
              : exchange(stream, asIfDirect(head, url), url, () -> line.dialer().open(url));
      if (!open) {
        return;
      }
    }
  }

  /** The head that the client would have sent to the server itself. */
  private static Head asIfDirect(Head head, Url url) {
    boolean hasOwn = !head.header("Connection").isEmpty();
    List<Header> headers =
        head.headers().stream()
            .filter(header -> !(hasOwn && header.is("Proxy-Connection")))
            .map(
                header ->
                    header.is("Proxy-Connection")
                        ? new Header("Connection", header.value())
                        : header)
            .toList();
    return new Head(
        List.of(head.line().get(0), url.path() + url.query(), head.line().get(2)), headers);
  }

  /** Serves a client that believes that it is connected to {@code target}. */
  void inTunnel(Url target) throws IOException {
    PushbackInputStream in = new PushbackInputStream(client.getInputStream());
    int first = in.read();
    if (first < 0) {
      return;
    }
    in.unread(first);
    HttpStream plain = new HttpStream(in, client.getOutputStream());
    if (first != TLS_HANDSHAKE) {
      serveAll(plain, target.withScheme("http"), () -> line.dialer().open(target));
      return;
    }
    Url origin = target.withScheme("https");
    SecureServer server = new SecureServer(line, target);
    try (server) {
      Optional<Unrecorded.Why> declined =
          line.switchboard().get().isReal(origin) ? server.meet() : Optional.empty();
      if (declined.isPresent()) {
        passThrough(plain, target, declined.get(), Optional.empty());
        return;
      }
      try (Socket secure = line.tls().standIn(client, first, origin)) {
        serveAll(
            new HttpStream(secure.getInputStream(), secure.getOutputStream()),
            origin,
            server::connect);
      }
    }
  }

  private void serveAll(HttpStream stream, Url origin, Forwarding.Connector connector)
      throws IOException {
    for (Optional<Head> next = stream.readHead(); next.isPresent(); next = stream.readHead()) {
      Head head = next.get();
      // A CONNECT here is for a proxy that the client was given by hand.
      if (head.line().get(0).equals("CONNECT") || !head.line().get(2).startsWith("HTTP/1.")) {
        passThrough(stream, origin.withScheme("socket"), Unrecorded.Why.NOT_HTTP, next);
        return;
      }
      if (!exchange(stream, head, url(head, origin), connector)) {
        return;
      }
    }
  }

  private void passThrough(HttpStream stream, Url target, Unrecorded.Why why, Optional<Head> read)
      throws IOException {
    if (allows(target, why)) {
      try (Socket socket = line.dialer().open(target)) {
        HttpStream server = new HttpStream(socket.getInputStream(), socket.getOutputStream());
        if (read.isPresent()) {
          server.write(read.get());
        }
        HttpStream.splice(stream, server, () -> allows(target, why));
      }
    }
  }

  private boolean allows(Url target, Unrecorded.Why why) {
    return line.switchboard().get().allows(lane, new Unrecorded(target.withTarget(""), why));
  }

  private static Url url(Head head, Url origin) {
    String target = head.line().get(1);
    Matcher whole = WHOLE_URL.matcher(target);
    return whole.matches()
        ? Url.of(
            "http",
            whole.group(1),
            whole.group(2).startsWith("/") ? whole.group(2) : "/" + whole.group(2))
        : origin.withTarget(target);
  }

  /** Reads one request's body and answers it. Gives whether the connection stays open. */
  private boolean exchange(HttpStream stream, Head head, Url url, Forwarding.Connector connector)
      throws IOException {
    if (head.header("Expect").equals("100-continue")) {
      stream.write(new Head(List.of("HTTP/1.1", "100", "Continue"), List.of()));
    }
    InputStream source =
        head.saysWhereBodyEnds() ? stream.body(head) : InputStream.nullInputStream();
    byte[] body = source.readNBytes(Message.MOST_BYTES + 1);
    Forwarding forwarding = new Forwarding(stream, head, body, connector, why -> allows(url, why));
    if (body.length > Message.MOST_BYTES) {
      forwarding.passOn(source);
      return false;
    }
    Optional<Response> response =
        line.service()
            .serve(lane, new Request(head.line().get(0), url, head.with(body)), forwarding);
    return response.isPresent()
        && forwarding.deliver(response.get(), line.switchboard().get().isConcurrent());
  }
}
