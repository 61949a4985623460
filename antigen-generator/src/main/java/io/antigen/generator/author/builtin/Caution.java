package io.antigen.generator.author.builtin;

import io.antigen.generator.author.builtin.Recipe.Argument;
import io.antigen.processor.data.Nouns;
import io.antigen.processor.data.Resource;
import io.antigen.processor.data.Route;
import io.antigen.processor.source.Endpoint;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Keeps the suite from changing or deleting what it did not make. */
final class Caution {
  private static final Set<String> READS = Set.of("GET", "HEAD", "OPTIONS");
  private static final Set<String> SWEEPING =
      Set.of(
          "logout",
          "signout",
          "out",
          "revoke",
          "reset",
          "purge",
          "clear",
          "flush",
          "wipe",
          "truncate",
          "delete",
          "remove",
          "destroy",
          "shutdown",
          "restart",
          "stop",
          "restore",
          "rotate");

  private Caution() {}

  static boolean onlyReads(Endpoint endpoint) {
    return READS.contains(endpoint.method());
  }

  /** Why an operation must not be called with these arguments. */
  static Optional<String> obstacle(Endpoint endpoint, List<Argument> path, Recipes recipes) {
    if (endpoint.method().equals("TRACE")) {
      return Optional.of("it would repeat the request's credentials");
    }
    if (onlyReads(endpoint) || endsInOwn(path)) {
      return Optional.empty();
    }
    Optional<Resource> made = recipes.resources().createdBy(endpoint);
    boolean sweeps = Nouns.words(Route.of(endpoint).noun()).stream().anyMatch(SWEEPING::contains);
    boolean adds =
        made.isPresent()
            && !sweeps
            && (path.isEmpty() || !made.get().items().isEmpty() || documents(endpoint, 201))
            && (Route.of(endpoint).lastParameter().isEmpty() || path.get(path.size() - 1).isNew());
    return adds || editsOwnAccount(endpoint, recipes)
        ? Optional.empty()
        : Optional.of("it would change something that the suite did not make");
  }

  /** Whether it changes the caller's account, where each test signs up for one. */
  static boolean editsOwnAccount(Endpoint endpoint, Recipes recipes) {
    return endpoint.method().matches("PUT|PATCH")
        && endpoint.path().matches("[^{]*/(me|user|profile|account)/?")
        && recipes
            .login()
            .filter(login -> login.signUp().isPresent())
            .flatMap(login -> login.provides(endpoint))
            .isPresent();
  }

  private static boolean endsInOwn(List<Argument> path) {
    return path.stream()
        .filter(argument -> argument.parameter().schema().values().isEmpty())
        .reduce((earlier, later) -> later)
        .flatMap(Argument::maker)
        .isPresent();
  }

  static boolean documents(Endpoint endpoint, int status) {
    return endpoint.responses().stream().anyMatch(response -> response.code().equals("" + status));
  }
}
