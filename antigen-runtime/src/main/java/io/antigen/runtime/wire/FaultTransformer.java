package io.antigen.runtime.wire;

import com.github.tomakehurst.wiremock.extension.Parameters;
import com.github.tomakehurst.wiremock.extension.ResponseTransformerV2;
import com.github.tomakehurst.wiremock.http.Response;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.traffic.Routing;

/** Calls the negation method that a mapping names, and puts its fault in the response. */
final class FaultTransformer implements ResponseTransformerV2 {
  @Override
  public String getName() {
    return Negation.TRANSFORMER;
  }

  @Override
  public boolean applyGlobally() {
    return false;
  }

  @Override
  public Response transform(Response response, ServeEvent event) {
    return Call.current()
        .inject(fault(event.getTransformerParameters()))
        .map(
            faulty ->
                Response.Builder.like(response)
                    .status(faulty.status())
                    .body(faulty.message().body())
                    .build())
        .orElse(response);
  }

  private static Fault fault(Parameters parameters) {
    try {
      Class<?> negation =
          Call.current()
              .injection()
              .flatMap(Routing.Injection::mapping)
              .orElseThrow()
              .loader()
              .loadClass(parameters.getString(Negation.CLASS_PARAMETER));
      return (Fault)
          negation.getMethod(parameters.getString(Negation.METHOD_PARAMETER)).invoke(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("A mapping names a fault that was not generated", e);
    }
  }
}
