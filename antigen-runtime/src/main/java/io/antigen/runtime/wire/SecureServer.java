package io.antigen.runtime.wire;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.tls.Interception;
import io.antigen.runtime.traffic.Unrecorded;
import io.antigen.runtime.traffic.Url;
import java.io.IOException;
import java.net.Socket;
import java.security.cert.X509Certificate;
import java.util.Optional;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.jspecify.annotations.Nullable;

/** The real HTTPS server behind one client's tunnel. */
final class SecureServer implements AutoCloseable {
  private final Conversation.Line line;
  private final Url target;
  private @Nullable X509Certificate shownToClient;
  private @Nullable Socket unused;

  SecureServer(Conversation.Line line, Url target) {
    this.line = line;
    this.target = target;
  }

  /** Shakes hands before the client does. Gives the reason if Antigen may not stand in. */
  Optional<Unrecorded.Why> meet() throws IOException {
    Interception.Decision decision = line.tls().meet(line.dialer().open(target), target);
    if (decision instanceof Interception.Declined declined) {
      return Optional.of(declined.why());
    }
    Interception.Allowed allowed = (Interception.Allowed) decision;
    unused = allowed.server();
    if (shownToClient == null) {
      shownToClient = allowed.certificate();
    } else if (!allowed.isTrusted() && !shownToClient.equals(allowed.certificate())) {
      throw new SSLPeerUnverifiedException(
          "The server now has a certificate that the client has not checked");
    }
    return Optional.empty();
  }

  /** A connection for one request. */
  Socket connect() throws IOException {
    if (shownToClient == null || (unused == null && meet().isPresent())) {
      throw new SSLPeerUnverifiedException("The client has not checked this server");
    }
    Socket socket = requireNonNull(unused);
    unused = null;
    return socket;
  }

  @Override
  public void close() throws IOException {
    if (unused != null) {
      unused.close();
    }
  }
}
