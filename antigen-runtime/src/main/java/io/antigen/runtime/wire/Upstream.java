package io.antigen.runtime.wire;

import com.github.tomakehurst.wiremock.http.Request;
import com.github.tomakehurst.wiremock.http.Response;
import com.github.tomakehurst.wiremock.http.client.HttpClient;
import java.io.IOException;

/**
 * WireMock's client for the real server. It sends a request once, as the test's client wrote it.
 */
final class Upstream implements HttpClient {
  @Override
  public Response execute(Request placeholder) throws IOException {
    var real = Call.current().fetch();
    return Response.response().status(real.status()).body(real.message().body()).build();
  }
}
