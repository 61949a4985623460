package io.antigen.generator.workbench;

import io.antigen.generator.author.Source;
import io.antigen.generator.service.Service;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The one class of a suite that no author writes. It alone reads system properties. */
public final class ApiClass {
  private static final String HEADER_PROPERTY = "antigen.header.";
  private static final String HEADER_VARIABLE = "ANTIGEN_HEADER_";

  private ApiClass() {}

  static Source source(String packageName, Service service) {
    return Source.template(ApiClass.class, Source.API, packageName)
        .filling("baseUrl", '"' + service.baseUrl().toASCIIString() + '"');
  }

  /**
   * A service with the headers that this class sends by itself, so that they are kept secret too.
   */
  public static Service withSetHeaders(Service service, Map<String, String> environment) {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    environment.forEach(
        (name, value) -> {
          if (name.startsWith(HEADER_VARIABLE)) {
            headers.put(name.substring(HEADER_VARIABLE.length()).replace('_', '-'), value);
          }
        });
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.startsWith(HEADER_PROPERTY)) {
        headers.put(name.substring(HEADER_PROPERTY.length()), System.getProperty(name));
      }
    }
    headers.putAll(service.headers());
    return new Service(service.baseUrl(), headers, service.values());
  }

  /** All that it could send or hand out: the service's secrets, and those that the user has set. */
  static List<String> credentials(Service service) {
    Stream<String> set =
        Stream.<Map<?, ?>>of(System.getenv(), System.getProperties())
            .flatMap(settings -> settings.entrySet().stream())
            .filter(
                setting ->
                    setting.getKey().toString().matches("(?i)antigen[._](header|value)[._].*"))
            .map(setting -> setting.getValue().toString());
    return Stream.concat(service.credentials().stream(), set).toList();
  }

  /** Points it at a service, and returns what puts the system properties back. */
  static Runnable aimAt(Service service) {
    Map<String, String> wanted =
        new HashMap<>(Map.of("antigen.baseUrl", service.baseUrl().toString()));
    service.headers().forEach((name, value) -> wanted.put(HEADER_PROPERTY + name, value));
    service.values().forEach((name, value) -> wanted.put("antigen.example." + name, value));
    Map<String, String> before = new HashMap<>();
    wanted.forEach((name, value) -> before.put(name, System.setProperty(name, value)));
    return () ->
        before.forEach(
            (name, value) -> {
              if (value == null) {
                System.clearProperty(name);
              } else {
                System.setProperty(name, value);
              }
            });
  }
}
