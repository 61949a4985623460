package io.antigen.generator.loop;

import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.traffic.Url;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.Socket;
import java.net.URI;

/** Makes sure that tests could be graded at all, before an author is paid to write them. */
final class Reachability {
  private static final int CONNECT_MILLIS = 10_000;

  private Reachability() {}

  static void check(URI baseUrl) {
    ProxySelector proxies = ProxySelector.getDefault();
    if (proxies != null && !proxies.select(baseUrl).contains(Proxy.NO_PROXY)) {
      return;
    }
    Url origin = Url.originOf(baseUrl);
    try (Socket socket = new Socket(Proxy.NO_PROXY)) {
      socket.connect(new InetSocketAddress(origin.host(), origin.port()), CONNECT_MILLIS);
    } catch (IOException e) {
      throw new SetUpException(
          "Nothing answers at "
              + baseUrl
              + " ("
              + e.getMessage()
              + "). Start the API, or correct --base-url.");
    }
  }
}
