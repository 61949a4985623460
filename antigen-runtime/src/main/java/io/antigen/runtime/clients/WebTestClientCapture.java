package io.antigen.runtime.clients;

import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.test.web.reactive.server.WebTestClientBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.http.client.reactive.JdkClientHttpConnector;

/** Puts the WebTestClient that Spring Boot injects for a running server on the JDK's client. */
@AutoConfiguration
@ConditionalOnProperty(SpringDefaults.CAPTURING)
@ConditionalOnClass(
    name = {
      WebTestClientCapture.CUSTOMIZER,
      "org.springframework.web.reactive.function.client.WebClient",
      WebTestClientCapture.SINCE_SPRING_6_1
    })
public class WebTestClientCapture {
  static final String CUSTOMIZER =
      "org.springframework.boot.test.web.reactive.server.WebTestClientBuilderCustomizer";

  /** Before that version, a builder's connector cannot be changed. */
  static final String SINCE_SPRING_6_1 = "org.springframework.web.client.RestClient";

  @Bean
  WebTestClientBuilderCustomizer antigenConnector(Environment environment) {
    // A client that is bound to a mock server must keep its own connector.
    return builder -> {
      if (environment.containsProperty("local.server.port")) {
        builder.clientConnector(new JdkClientHttpConnector());
      }
    };
  }
}
