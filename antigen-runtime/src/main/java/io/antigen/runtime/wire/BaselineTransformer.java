package io.antigen.runtime.wire;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;

/** Gives whichever stub matched its baseline: the recorded answer, or else the real server's. */
final class BaselineTransformer implements ResponseDefinitionTransformerV2 {
  @Override
  public String getName() {
    return "antigen-baseline";
  }

  @Override
  public ResponseDefinition transform(ServeEvent event) {
    ResponseDefinitionBuilder stub = ResponseDefinitionBuilder.like(event.getResponseDefinition());
    return Call.current()
        .baseline()
        .map(recorded -> stub.withStatus(recorded.status()).withBody(recorded.message().body()))
        .orElseGet(() -> stub.proxiedFrom(Call.PLACEHOLDER_ORIGIN))
        .build();
  }
}
