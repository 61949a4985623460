package io.antigen.runtime.tls;

import io.antigen.runtime.config.Config;
import io.antigen.runtime.tls.Authority.Identity;
import io.antigen.runtime.tls.SeeThroughTrust.RealChain;
import io.antigen.runtime.traffic.Unrecorded;
import io.antigen.runtime.traffic.Url;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.Security;
import java.security.cert.X509Certificate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import javax.net.ssl.X509ExtendedTrustManager;
import org.jspecify.annotations.Nullable;

/** Decides whether Antigen may stand in for an HTTPS server, and does so. */
public final class Interception implements AutoCloseable {
  /** What came of a handshake with a real server. */
  public sealed interface Decision {}

  /** The connection is open, and requests may be sent on it. */
  public record Allowed(Socket server, X509Certificate certificate, boolean isTrusted)
      implements Decision {}

  /** The client must speak with the server itself. */
  public record Declined(Unrecorded.Why why) implements Decision {}

  private final Supplier<Config> config;
  private final TrustProvider provider = new TrustProvider();
  private final boolean installed;
  private final Map<X509Certificate, Identity> mirrors = new HashMap<>();
  private final Map<String, Identity> byServer = new HashMap<>();
  private @Nullable Authority authority;
  private @Nullable X509ExtendedTrustManager jvmTrust;

  /** Installs the trust provider. All that costs time waits for the first HTTPS request. */
  public Interception(Supplier<Config> config) {
    this.config = config;
    installed = Security.insertProviderAt(provider, 1) > 0;
  }

  /** Shakes hands with a real server over a plain connection, which is closed if it is declined. */
  public Decision meet(Socket plain, Url origin) throws IOException {
    Decision decision;
    try {
      decision = decide(plain, origin);
    } catch (GeneralSecurityException e) {
      throw new SSLException(e);
    }
    if (decision instanceof Declined) {
      plain.close();
    }
    return decision;
  }

  private Decision decide(Socket plain, Url origin) throws GeneralSecurityException, IOException {
    if (isListed(Config.TLS_PASS_THROUGH, origin)) {
      return new Declined(Unrecorded.Why.PASSED_THROUGH);
    }
    if (!TrustProvider.reachesClients()) {
      return new Declined(Unrecorded.Why.TLS_SET_UP_EARLIER);
    }
    Handshake handshake = new Handshake(jvmTrust());
    Socket secure;
    try {
      secure = handshake.over(plain, origin);
    } catch (IOException failed) {
      return new Declined(
          handshake.wantsClientCertificate()
              ? Unrecorded.Why.CLIENT_CERTIFICATE
              : Unrecorded.Why.HANDSHAKE_FAILED);
    }
    if (handshake.wantsClientCertificate()) {
      return new Declined(Unrecorded.Why.CLIENT_CERTIFICATE);
    }
    if (!handshake.isTrusted() && !origin.isLoopback() && !isListed(Config.TLS_TRUST, origin)) {
      return new Declined(Unrecorded.Why.UNTRUSTED_CERTIFICATE);
    }
    mirror(origin, handshake.chain());
    return new Allowed(secure, handshake.chain().certificates().get(0), handshake.isTrusted());
  }

  private boolean isListed(String property, Url origin) {
    return config.get().globs(property).stream()
        .anyMatch(
            glob ->
                glob.matches(origin.host()) || glob.matches(origin.host() + ":" + origin.port()));
  }

  private synchronized void mirror(Url origin, RealChain real)
      throws GeneralSecurityException, IOException {
    Identity identity = mirrors.get(real.certificates().get(0));
    if (identity == null) {
      identity = authority().mirroring(real.certificates().get(0));
      mirrors.put(real.certificates().get(0), identity);
      TrustProvider.STAND_INS.put(identity.certificate(), real);
    }
    byServer.put(key(origin), identity);
  }

  /** Answers a client's handshake, whose first byte has been read, in the server's name. */
  public Socket standIn(Socket client, int firstByte, Url origin) throws IOException {
    try {
      return identity(origin)
          .sockets()
          .createSocket(client, new ByteArrayInputStream(new byte[] {(byte) firstByte}), true);
    } catch (GeneralSecurityException e) {
      throw new SSLException(e);
    }
  }

  private synchronized Identity identity(Url origin) throws GeneralSecurityException, IOException {
    Identity identity = byServer.get(key(origin));
    if (identity == null) {
      identity = authority().named(origin.host());
      TrustProvider.STAND_INS.put(identity.certificate(), new RealChain(List.of(), ""));
      byServer.put(key(origin), identity);
    }
    return identity;
  }

  private static String key(Url origin) {
    return origin.host() + ":" + origin.port();
  }

  private synchronized Authority authority() throws GeneralSecurityException {
    if (authority == null) {
      authority = new Authority();
    }
    return authority;
  }

  private synchronized X509ExtendedTrustManager jvmTrust() throws GeneralSecurityException {
    if (jvmTrust == null) {
      jvmTrust = TrustProvider.jvmTrust();
    }
    return jvmTrust;
  }

  @Override
  public synchronized void close() {
    if (installed) {
      Security.removeProvider(provider.getName());
    }
    Stream.concat(mirrors.values().stream(), byServer.values().stream())
        .forEach(identity -> TrustProvider.STAND_INS.remove(identity.certificate()));
  }
}
