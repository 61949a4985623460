package io.antigen.runtime.wire;

import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Switchboard;
import io.antigen.runtime.traffic.Url;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.proxy.ConnectHandler;
import org.eclipse.jetty.server.HttpChannel;

/** Turns Jetty's requests into Antigen's, and Antigen's responses into Jetty's. */
final class Relay extends ConnectHandler {
  /** Answers a request. No answer closes the connection. */
  interface Service {
    Optional<Response> serve(int lane, Request request);
  }

  private final Supplier<Switchboard> switchboard;
  private final Service service;

  Relay(Supplier<Switchboard> switchboard, Service service) {
    this.switchboard = switchboard;
    this.service = service;
    setIdleTimeout(0);
  }

  @Override
  public void handle(
      String target,
      org.eclipse.jetty.server.Request jetty,
      HttpServletRequest servletRequest,
      HttpServletResponse servletResponse)
      throws IOException, ServletException {
    HttpChannel channel = jetty.getHttpChannel();
    int lane = Integer.parseInt(channel.getConnector().getName());
    Url url = url(jetty);
    if (jetty.getMethod().equals("CONNECT") && switchboard.get().allowsUnrecorded(lane, url)) {
      super.handle(target, jetty, servletRequest, servletResponse);
      return;
    }
    jetty.setHandled(true);
    Optional<Response> response =
        jetty.getMethod().equals("CONNECT")
            ? Optional.empty()
            : service.serve(lane, read(jetty, url));
    if (response.isPresent()) {
      write(response.get(), channel.getResponse());
    } else {
      channel.abort(new IOException("No answer"));
    }
  }

  private static Url url(org.eclipse.jetty.server.Request jetty) {
    HttpURI uri = jetty.getHttpURI();
    String query = uri.getQuery() == null ? "" : "?" + uri.getQuery();
    return new Url(
        "http",
        uri.getHost(),
        uri.getPort() > 0 ? uri.getPort() : 80,
        Objects.requireNonNullElse(uri.getPath(), ""),
        query);
  }

  private static Request read(org.eclipse.jetty.server.Request jetty, Url url) throws IOException {
    List<Header> headers =
        jetty.getHttpFields().stream()
            .map(field -> new Header(field.getName(), field.getValue()))
            .filter(header -> !header.isHopByHop())
            .toList();
    return new Request(
        jetty.getMethod(), url, new Message(headers, jetty.getInputStream().readAllBytes()));
  }

  private void write(Response response, org.eclipse.jetty.server.Response jetty)
      throws IOException {
    jetty.setStatusWithReason(response.status(), response.reason());
    for (Header header : response.message().headers()) {
      if (header.is("Content-Length")) {
        jetty.setHeader(header.name(), header.value());
      } else {
        jetty.getHttpFields().add(header.name(), header.value());
      }
    }
    if (switchboard.get().isConcurrent()) {
      // A client that pools connections would hand this lane's to a test on another thread.
      jetty.setHeader("Connection", "close");
    }
    jetty.getHttpOutput().sendContent(ByteBuffer.wrap(response.message().body()));
  }
}
