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
import io.antigen.runtime.tls.Interception;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Routing;
import io.antigen.runtime.traffic.Routing.Injection;
import io.antigen.runtime.traffic.Switchboard;
import io.antigen.runtime.traffic.Url;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The embedded WireMock. A baseline stub serves every request, unless a fault's mapping is on. */
final class Gateway implements AutoCloseable {
  private final Supplier<Switchboard> switchboard;

  private final Socks socks = new Socks();
  private final Listener listener;
  private final WireMockServer wireMock;
  private final Map<Routing.Mapping, StubMapping> mappings = new HashMap<>();
  private @Nullable StubRequestHandler stubs;
  private @Nullable StubMapping switchedOn;

  Gateway(Supplier<Switchboard> switchboard, Dialer dialer, Interception tls) {
    this.switchboard = switchboard;
    Conversation.Line line = new Conversation.Line(switchboard, dialer, tls, this::serve);
    listener =
        new Listener(
            (door, client) -> {
              Conversation conversation = new Conversation(line, door.lane(), client);
              if (door.socks()) {
                conversation.inTunnel(socks.accept(client));
              } else {
                conversation.asProxy();
              }
            });
    wireMock =
        new WireMockServer(
            WireMockConfiguration.options()
                .httpServerFactory(
                    (options, admin, stubHandler) -> {
                      stubs = stubHandler;
                      return listener;
                    })
                .httpClientFactory(
                    (options, trustAll, trustedHosts, useSystemProperties) -> new Upstream())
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

  /** The proxy through which a lane's client reaches a server. */
  Proxy proxy(int lane, Url origin) {
    boolean isSocket = origin.scheme().equals("socket");
    if (isSocket) {
      socks.expect(origin);
    }
    return new Proxy(
        isSocket ? Proxy.Type.SOCKS : Proxy.Type.HTTP,
        listener.address(new Listener.Door(lane, isSocket)));
  }

  boolean listensOn(int port) {
    return listener.listensOn(port);
  }

  private Optional<Response> serve(int lane, Request request, Forwarding forwarding) {
    Routing routing = switchboard.get().route(lane, request);
    if (routing instanceof Routing.HangUp) {
      return Optional.empty();
    }
    Call call = new Call(forwarding, routing);
    call.injection().flatMap(Injection::mapping).ifPresent(this::switchOn);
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
  private synchronized void switchOn(Routing.Mapping wanted) {
    StubMapping mapping = mappings.computeIfAbsent(wanted, Gateway::load);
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
  private static StubMapping load(Routing.Mapping wanted) {
    try (InputStream json = wanted.loader().getResourceAsStream(wanted.resource())) {
      StubMapping mapping =
          StubMapping.buildFrom(
              new String(requireNonNull(json, wanted.resource()).readAllBytes(), UTF_8));
      mapping.setRequest(
          RequestPatternBuilder.forCustomMatcher(
                  request ->
                      MatchResult.of(
                          Call.current()
                              .injection()
                              .flatMap(Injection::mapping)
                              .filter(wanted::equals)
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
  }
}
