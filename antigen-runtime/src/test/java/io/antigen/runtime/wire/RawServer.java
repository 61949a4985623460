package io.antigen.runtime.wire;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ServerSocketFactory;

/** A server that keeps each request's very bytes, and answers with bytes that a test gives it. */
final class RawServer implements AutoCloseable {
  interface Script {
    void answer(String request, Socket socket) throws IOException;
  }

  private static final Pattern LENGTH = Pattern.compile("(?i)\r\ncontent-length: (\\d+)");

  final List<String> requests = new CopyOnWriteArrayList<>();
  final ServerSocket socket;

  static ServerSocket listen(ServerSocketFactory sockets) throws IOException {
    return sockets.createServerSocket(0, 50, InetAddress.getLoopbackAddress());
  }

  RawServer(ServerSocket socket, Script script) {
    this.socket = socket;
    new ProxyThread(() -> accept(script)).start();
  }

  RawServer(Script script) throws IOException {
    this(listen(ServerSocketFactory.getDefault()), script);
  }

  static Script always(String response) {
    return (request, socket) -> write(socket, response);
  }

  static void write(Socket socket, String bytes) throws IOException {
    socket.getOutputStream().write(bytes.getBytes(StandardCharsets.ISO_8859_1));
  }

  int port() {
    return socket.getLocalPort();
  }

  private void accept(Script script) {
    while (!socket.isClosed()) {
      try {
        Socket client = socket.accept();
        new ProxyThread(() -> serve(client, script)).start();
      } catch (IOException closed) {
        return;
      }
    }
  }

  private void serve(Socket client, Script script) {
    try (client) {
      String request = readUntil(client, "\r\n\r\n");
      Matcher length = LENGTH.matcher(request);
      if (length.find()) {
        request +=
            new String(
                client.getInputStream().readNBytes(Integer.parseInt(length.group(1))),
                StandardCharsets.ISO_8859_1);
      } else if (request.toLowerCase(Locale.ROOT).contains("transfer-encoding: chunked")) {
        request += readChunks(client);
      }
      requests.add(request);
      script.answer(request, client);
    } catch (IOException gone) {
      // The test sees this from the client's side.
    }
  }

  /** Where one chunk ends and the next begins means nothing, and is not kept. */
  private static String readChunks(Socket client) throws IOException {
    int size = Integer.parseInt(readUntil(client, "\r\n").strip(), 16);
    String chunk =
        new String(
            client.getInputStream().readNBytes(size + 2), 0, size, StandardCharsets.ISO_8859_1);
    return size == 0 ? "" : chunk + readChunks(client);
  }

  private static String readUntil(Socket client, String end) throws IOException {
    StringBuilder text = new StringBuilder();
    while (text.indexOf(end, text.length() - end.length()) < 0) {
      int next = client.getInputStream().read();
      if (next < 0) {
        throw new IOException("No request");
      }
      text.append((char) next);
    }
    return text.toString();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
