package io.antigen.generator.verify;

import io.antigen.generator.service.Service;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Part;
import io.antigen.runtime.traffic.Secrets;

/** Takes the user's credentials out of what a service says, before any of it is cut short. */
final class Redactor {
  private static final int LONGEST_TEXT = 600;

  private final Service service;
  private final Secrets secrets = new Secrets();

  Redactor(Service service) {
    this.service = service;
    // By their own names, to find each cookie. Then each as a credential, whatever its name.
    secrets.learn(
        new Message(
            service.headers().entrySet().stream()
                .map(header -> new Header(header.getKey(), header.getValue()))
                .toList(),
            new byte[0]));
    secrets.learn(
        service.credentials().stream()
            .map(value -> new Part(FieldPath.ROOT, "Authorization", Json.string(value)))
            .toList());
  }

  String value(FieldPath path, Json value) {
    return secrets.show(path, value);
  }

  String line(String text) {
    return secrets.brief(service.redact(text), LONGEST_TEXT).replaceAll("\\p{Cntrl}", "?");
  }
}
