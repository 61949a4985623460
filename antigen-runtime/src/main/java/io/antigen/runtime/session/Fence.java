package io.antigen.runtime.session;

import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Routing;
import io.antigen.runtime.traffic.Switchboard;
import io.antigen.runtime.traffic.Unrecorded;
import io.antigen.runtime.traffic.Url;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * Lets requests reach one base URL, and nothing else.
 *
 * @param refused hears of each other URL
 */
public record Fence(URI baseUrl, Switchboard inside, Consumer<Url> refused) implements Switchboard {
  @Override
  public int lane() {
    return inside.lane();
  }

  @Override
  public Routing route(int lane, Request request) {
    if (admits(request.url())) {
      return inside.route(lane, request);
    }
    refused.accept(request.url());
    return new Routing.HangUp();
  }

  private boolean isBaseServer(Url url) {
    Url origin = Url.originOf(baseUrl);
    return url.host().equalsIgnoreCase(origin.host()) && url.port() == origin.port();
  }

  private boolean admits(Url url) {
    List<String> segments = url.segments();
    return isBaseServer(url)
        && url.scheme().equals(baseUrl.getScheme())
        && Collections.indexOfSubList(segments, PathTemplate.segments(baseUrl.getRawPath())) == 0
        && segments.stream()
            .noneMatch(segment -> segment.matches("(?s)(.*[/\\\\])?\\.\\.([/\\\\;].*)?"));
  }

  @Override
  public boolean isReal(Url origin) {
    if (!isBaseServer(origin)) {
      // Over TLS, its request might never get as far as being routed.
      refused.accept(origin);
      return false;
    }
    return inside.isReal(origin);
  }

  @Override
  public boolean connects(int lane, boolean reachable) {
    return inside.connects(lane, reachable);
  }

  @Override
  public boolean allows(int lane, Unrecorded traffic) {
    refused.accept(traffic.origin());
    return false;
  }

  @Override
  public boolean isConcurrent() {
    return inside.isConcurrent();
  }
}
