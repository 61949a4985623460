package io.antigen.runtime.wire;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.http.ImmutableRequest;
import com.github.tomakehurst.wiremock.http.RequestMethod;
import com.github.tomakehurst.wiremock.http.StubRequestHandler;
import com.github.tomakehurst.wiremock.matching.MatchResult;
import com.github.tomakehurst.wiremock.matching.RequestPatternBuilder;
import com.github.tomakehurst.wiremock.stubbing.StubMapping;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Routing;
import io.antigen.runtime.traffic.Switchboard;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The embedded WireMock. A baseline stub serves every request, unless a fault's mapping is on. */
final class Gateway implements AutoCloseable {
  private final Supplier<Switchboard> switchboard;
  private final Upstream upstream;
  private final Listener listener;
  private final WireMockServer wireMock;
  private final Map<String, StubMapping> mappings = new HashMap<>();
  private @Nullable StubRequestHandler stubs;
  private @Nullable StubMapping switchedOn;

  Gateway(Supplier<Switchboard> switchboard, ProxySelector upstreamProxies) {
    this.switchboard = switchboard;
    upstream = new Upstream(upstreamProxies);
    listener = new Listener(switchboard, this::serve);
    wireMock =
        new WireMockServer(
            WireMockConfiguration.options()
                .httpServerFactory(
                    (options, admin, stubHandler) -> {
                      stubs = stubHandler;
                      return listener;
                    })
                .httpClientFactory(
                    (options, trustAll, trustedHosts, useSystemProperties) -> upstream)
                // Its usual folder may hold the mappings of the user's own WireMock.
                .usingFilesUnderDirectory("antigen-has-no-files")
                .disableOptimizeXmlFactoriesLoading(true)
                .disableRequestJournal()
                .stubRequestLoggingDisabled(true)
                .templatingEnabled(false)
                .extensionScanningEnabled(false)
                .extensions(new BaselineTransformer(), new FaultTransformer()));
    wireMock.addStubMapping(
        any(anyUrl()).atPriority(Integer.MAX_VALUE).willReturn(aResponse()).build());
    wireMock.start();
  }

  /** Where a lane's clients connect. */
  InetSocketAddress address(int lane) {
    return listener.address(lane);
  }

  static boolean listensOn(int port) {
    return Listener.PORTS.contains(port);
  }

  private Optional<Response> serve(int lane, Request request) {
    Routing routing = switchboard.get().route(lane, request);
    if (routing instanceof Routing.HangUp) {
      return Optional.empty();
    }
    Call call = new Call(request, routing);
    call.injection().ifPresent(injection -> switchOn(injection.mapping()));
    return call.during(
        () ->
            requireNonNull(stubs)
                .handle(
                    ImmutableRequest.create()
                        .withMethod(RequestMethod.fromString(request.method()))
                        .withAbsoluteUrl(Call.PLACEHOLDER_ORIGIN + "/")
                        .build(),
                    (asked, response, attributes) -> call.respond(response),
                    null));
  }

  /** Switches one mapping on, and the one before it off. */
  private synchronized void switchOn(String resource) {
    StubMapping mapping = mappings.computeIfAbsent(resource, Gateway::load);
    if (!mapping.equals(switchedOn)) {
      if (switchedOn != null) {
        wireMock.removeStubMapping(switchedOn);
      }
      wireMock.addStubMapping(mapping);
      switchedOn = mapping;
    }
  }

  /**
   * Loads a mapping, narrowed from all of its operation's requests to the one that is to take it.
   */
  private static StubMapping load(String resource) {
    try (InputStream json = Gateway.class.getClassLoader().getResourceAsStream(resource)) {
      StubMapping mapping =
          StubMapping.buildFrom(new String(requireNonNull(json, resource).readAllBytes(), UTF_8));
      mapping.setRequest(
          RequestPatternBuilder.forCustomMatcher(
                  request ->
                      MatchResult.of(
                          Call.current()
                              .injection()
                              .filter(injection -> injection.mapping().equals(resource))
                              .isPresent()))
              .build());
      return mapping;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    wireMock.stop();
    upstream.close();
  }
}
