package io.antigen.runtime.tls;

import io.antigen.runtime.traffic.Url;
import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509ExtendedTrustManager;
import javax.net.ssl.X509KeyManager;
import org.jspecify.annotations.Nullable;

/**
 * One TLS handshake with a real server, which finds out whether the JVM trusts it and whether it
 * wants a client certificate. It is for the caller to send nothing to a server that fails.
 */
final class Handshake extends X509ExtendedTrustManager implements X509KeyManager {
  private final X509ExtendedTrustManager jvmTrust;
  private SeeThroughTrust.RealChain chain = new SeeThroughTrust.RealChain(List.of(), "");
  private boolean trusted;
  private boolean wantsClientCertificate;

  Handshake(X509ExtendedTrustManager jvmTrust) {
    this.jvmTrust = jvmTrust;
  }

  /** Each handshake has a context of its own: a resumed session would show no certificate. */
  SSLSocket over(Socket plain, Url origin) throws IOException, GeneralSecurityException {
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(new KeyManager[] {this}, new TrustManager[] {this}, null);
    SSLSocket socket =
        (SSLSocket)
            context.getSocketFactory().createSocket(plain, origin.host(), origin.port(), true);
    SSLParameters parameters = socket.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    socket.setSSLParameters(parameters);
    socket.startHandshake();
    return socket;
  }

  SeeThroughTrust.RealChain chain() {
    return chain;
  }

  boolean isTrusted() {
    return trusted;
  }

  boolean wantsClientCertificate() {
    return wantsClientCertificate;
  }

  @Override
  public void checkServerTrusted(X509Certificate[] certificates, String authType, Socket socket) {
    chain = new SeeThroughTrust.RealChain(List.of(certificates), authType);
    try {
      jvmTrust.checkServerTrusted(certificates, authType, socket);
      trusted = true;
    } catch (CertificateException untrusted) {
      trusted = false;
    }
  }

  @Override
  public @Nullable String chooseClientAlias(String[] keyTypes, Principal[] issuers, Socket socket) {
    wantsClientCertificate = true;
    return null;
  }

  @Override
  public void checkServerTrusted(X509Certificate[] certificates, String authType)
      throws CertificateException {
    throw notForThis();
  }

  @Override
  public void checkServerTrusted(X509Certificate[] certificates, String authType, SSLEngine engine)
      throws CertificateException {
    throw notForThis();
  }

  @Override
  public void checkClientTrusted(X509Certificate[] certificates, String authType)
      throws CertificateException {
    throw notForThis();
  }

  @Override
  public void checkClientTrusted(X509Certificate[] certificates, String authType, Socket socket)
      throws CertificateException {
    throw notForThis();
  }

  @Override
  public void checkClientTrusted(X509Certificate[] certificates, String authType, SSLEngine engine)
      throws CertificateException {
    throw notForThis();
  }

  private static CertificateException notForThis() {
    return new CertificateException("Only for a client's socket");
  }

  @Override
  public X509Certificate[] getAcceptedIssuers() {
    return jvmTrust.getAcceptedIssuers();
  }

  @Override
  public String @Nullable [] getClientAliases(String keyType, Principal[] issuers) {
    return null;
  }

  @Override
  public String @Nullable [] getServerAliases(String keyType, Principal[] issuers) {
    return null;
  }

  @Override
  public @Nullable String chooseServerAlias(String keyType, Principal[] issuers, Socket socket) {
    return null;
  }

  @Override
  public X509Certificate @Nullable [] getCertificateChain(String alias) {
    return null;
  }

  @Override
  public @Nullable PrivateKey getPrivateKey(String alias) {
    return null;
  }
}
