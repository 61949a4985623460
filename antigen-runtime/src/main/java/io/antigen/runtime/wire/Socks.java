package io.antigen.runtime.wire;

import io.antigen.runtime.traffic.Url;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The server's side of the SOCKS 5 handshake that the JDK's sockets make (RFC 1928). */
final class Socks {
  private static final byte[] NO_AUTHENTICATION = {5, 0};
  private static final byte[] CONNECTED = {5, 0, 0, 1, 0, 0, 0, 0, 0, 0};
  private static final int IPV4 = 1;
  private static final int NAME = 3;

  /** A socket tells its selector the host's name, and its proxy only the address. */
  private final Map<InetSocketAddress, String> names = new ConcurrentHashMap<>();

  /** Notes that a socket is about to connect to this server. */
  void expect(Url origin) {
    try {
      for (InetAddress address : InetAddress.getAllByName(origin.host())) {
        names.put(new InetSocketAddress(address, origin.port()), origin.host());
      }
    } catch (UnknownHostException unresolved) {
      // Then the socket sends the name itself.
    }
  }

  /** Reads where the client wants to go, and tells it that it is there. */
  Url accept(Socket client) throws IOException {
    DataInputStream in = new DataInputStream(client.getInputStream());
    in.skipNBytes(1);
    in.skipNBytes(in.readUnsignedByte());
    client.getOutputStream().write(NO_AUTHENTICATION);
    in.skipNBytes(3);
    int type = in.readUnsignedByte();
    byte[] host = in.readNBytes(type == NAME ? in.readUnsignedByte() : type == IPV4 ? 4 : 16);
    int port = in.readUnsignedShort();
    client.getOutputStream().write(CONNECTED);
    if (type == NAME) {
      return new Url("socket", new String(host, StandardCharsets.ISO_8859_1), port, "", "");
    }
    InetAddress address = InetAddress.getByAddress(host);
    return new Url(
        "socket",
        names.getOrDefault(new InetSocketAddress(address, port), address.getHostAddress()),
        port,
        "",
        "");
  }
}
