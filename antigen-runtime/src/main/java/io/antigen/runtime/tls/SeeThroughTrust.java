package io.antigen.runtime.tls;

import java.net.Socket;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedTrustManager;

/**
 * A client's own trust manager, which is shown the real server's certificates in place of the
 * stand-in's. So the client trusts the stand-in exactly if it trusts the server.
 */
final class SeeThroughTrust extends X509ExtendedTrustManager {
  private final X509ExtendedTrustManager own;
  private final Map<X509Certificate, RealChain> standIns;

  /**
   * What a stand-in stands for.
   *
   * @param certificates none, if there is only a recording
   * @param authType the key exchange with the real server, which its key usage is checked against
   */
  record RealChain(List<X509Certificate> certificates, String authType) {}

  private interface Check {
    void of(X509Certificate[] chain, String authType) throws CertificateException;
  }

  SeeThroughTrust(X509ExtendedTrustManager own, Map<X509Certificate, RealChain> standIns) {
    this.own = own;
    this.standIns = standIns;
  }

  private void seeThrough(X509Certificate[] chain, String authType, Check check)
      throws CertificateException {
    RealChain real = chain.length == 0 ? null : standIns.get(chain[0]);
    if (real == null) {
      check.of(chain, authType);
    } else if (!real.certificates().isEmpty()) {
      check.of(real.certificates().toArray(X509Certificate[]::new), real.authType());
    }
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType)
      throws CertificateException {
    seeThrough(chain, authType, own::checkServerTrusted);
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
      throws CertificateException {
    seeThrough(chain, authType, (real, type) -> own.checkServerTrusted(real, type, socket));
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
      throws CertificateException {
    seeThrough(chain, authType, (real, type) -> own.checkServerTrusted(real, type, engine));
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String authType)
      throws CertificateException {
    own.checkClientTrusted(chain, authType);
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String authType, Socket socket)
      throws CertificateException {
    own.checkClientTrusted(chain, authType, socket);
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
      throws CertificateException {
    own.checkClientTrusted(chain, authType, engine);
  }

  @Override
  public X509Certificate[] getAcceptedIssuers() {
    return own.getAcceptedIssuers();
  }
}
