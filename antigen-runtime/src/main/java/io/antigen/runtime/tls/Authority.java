package io.antigen.runtime.tls;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.concurrent.ThreadLocalRandom;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.Certificate;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.Extensions;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x509.TBSCertificate;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.asn1.x509.V3TBSCertificateGenerator;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.util.IPAddress;
import org.jspecify.annotations.Nullable;

/** A certificate authority for one run. Its keys exist in memory only. */
final class Authority {
  private static final Duration VALIDITY = Duration.ofDays(2);

  private final KeyPair signing;
  private final KeyPair serving;

  /** A certificate, and the sockets that present it. */
  record Identity(X509Certificate certificate, SSLSocketFactory sockets) {}

  Authority() throws GeneralSecurityException {
    KeyPairGenerator keys = KeyPairGenerator.getInstance("EC");
    keys.initialize(256);
    signing = keys.generateKeyPair();
    serving = keys.generateKeyPair();
  }

  /** An identity with the real one's names, so that a client's check of the host ends the same. */
  Identity mirroring(X509Certificate real) throws GeneralSecurityException, IOException {
    TBSCertificate original = Certificate.getInstance(real.getEncoded()).getTBSCertificate();
    return issue(
        original.getSubject(),
        Extensions.getExtension(original.getExtensions(), Extension.subjectAlternativeName));
  }

  /** An identity for a server that is not there to be asked. */
  Identity named(String host) throws GeneralSecurityException, IOException {
    String bare = host.replaceAll("[\\[\\]]", "");
    GeneralName name =
        new GeneralName(
            IPAddress.isValid(bare) ? GeneralName.iPAddress : GeneralName.dNSName, bare);
    return issue(
        new X500Name("O=Antigen"),
        Extension.create(Extension.subjectAlternativeName, false, new GeneralNames(name)));
  }

  private Identity issue(X500Name subject, @Nullable Extension names)
      throws GeneralSecurityException, IOException {
    AlgorithmIdentifier algorithm = new AlgorithmIdentifier(X9ObjectIdentifiers.ecdsa_with_SHA256);
    V3TBSCertificateGenerator fields = new V3TBSCertificateGenerator();
    fields.setSerialNumber(
        new ASN1Integer(ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE)));
    fields.setIssuer(new X500Name("CN=Antigen test run"));
    fields.setSubject(subject);
    fields.setStartDate(new Time(Date.from(Instant.now().minus(VALIDITY))));
    fields.setEndDate(new Time(Date.from(Instant.now().plus(VALIDITY))));
    fields.setSubjectPublicKeyInfo(
        SubjectPublicKeyInfo.getInstance(serving.getPublic().getEncoded()));
    fields.setSignature(algorithm);
    if (names != null) {
      fields.setExtensions(new Extensions(names));
    }
    TBSCertificate unsigned = fields.generateTBSCertificate();
    Signature signature = Signature.getInstance("SHA256withECDSA");
    signature.initSign(signing.getPrivate());
    signature.update(unsigned.getEncoded());
    byte[] signed =
        new DERSequence(
                new ASN1Encodable[] {unsigned, algorithm, new DERBitString(signature.sign())})
            .getEncoded();
    X509Certificate certificate =
        (X509Certificate)
            CertificateFactory.getInstance("X.509")
                .generateCertificate(new ByteArrayInputStream(signed));
    return new Identity(certificate, presenting(certificate));
  }

  private SSLSocketFactory presenting(X509Certificate certificate)
      throws GeneralSecurityException, IOException {
    char[] noPassword = {};
    KeyStore store = KeyStore.getInstance("JKS");
    store.load(null, null);
    store.setKeyEntry(
        "server", serving.getPrivate(), noPassword, new X509Certificate[] {certificate});
    KeyManagerFactory keys = KeyManagerFactory.getInstance("SunX509");
    keys.init(store, noPassword);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), new TrustManager[0], null);
    return context.getSocketFactory();
  }
}
