package io.antigen.runtime.tls;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.net.ssl.ManagerFactoryParameters;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.TrustManagerFactorySpi;
import javax.net.ssl.X509ExtendedTrustManager;
import org.jspecify.annotations.Nullable;

/**
 * Makes every trust manager that the JDK builds a {@link SeeThroughTrust}, whichever trust store it
 * is built on. Adding the run's authority to the default store would miss clients with their own.
 */
final class TrustProvider extends Provider {
  /** Static, because the JVM's default TLS context outlives a run and serves the next. */
  static final Map<X509Certificate, SeeThroughTrust.RealChain> STAND_INS =
      new ConcurrentHashMap<>();

  private static final String JDK = "SunJSSE";
  private static final AtomicBoolean USED = new AtomicBoolean();

  TrustProvider() {
    super("Antigen", "1", "Lets clients check the real server behind Antigen's proxy");
    putService(new Wrapping("PKIX", List.of("SunPKIX", "X509", "X.509")));
    putService(new Wrapping("SunX509", List.of()));
  }

  /** False if the JVM had made its default TLS context before this provider came. */
  static boolean reachesClients() throws NoSuchAlgorithmException {
    SSLContext unused = SSLContext.getDefault();
    return USED.get();
  }

  /** The JVM's default trust, as it is without Antigen. */
  static X509ExtendedTrustManager jvmTrust() throws GeneralSecurityException {
    TrustManagerFactory factory = TrustManagerFactory.getInstance("PKIX", JDK);
    factory.init((KeyStore) null);
    return (X509ExtendedTrustManager) factory.getTrustManagers()[0];
  }

  private final class Wrapping extends Service {
    Wrapping(String algorithm, List<String> aliases) {
      super(
          TrustProvider.this,
          "TrustManagerFactory",
          algorithm,
          Factory.class.getName(),
          aliases,
          null);
    }

    @Override
    public Object newInstance(@Nullable Object parameter) throws NoSuchAlgorithmException {
      USED.set(true);
      return new Factory(
          TrustManagerFactory.getInstance(getAlgorithm(), Security.getProvider(JDK)));
    }
  }

  private static final class Factory extends TrustManagerFactorySpi {
    private final TrustManagerFactory jdk;

    Factory(TrustManagerFactory jdk) {
      this.jdk = jdk;
    }

    @Override
    protected void engineInit(@Nullable KeyStore store) throws KeyStoreException {
      jdk.init(store);
    }

    @Override
    protected void engineInit(ManagerFactoryParameters parameters)
        throws InvalidAlgorithmParameterException {
      jdk.init(parameters);
    }

    @Override
    protected TrustManager[] engineGetTrustManagers() {
      return new TrustManager[] {
        new SeeThroughTrust((X509ExtendedTrustManager) jdk.getTrustManagers()[0], STAND_INS)
      };
    }
  }
}
