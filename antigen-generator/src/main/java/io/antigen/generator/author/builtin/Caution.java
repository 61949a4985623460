package io.antigen.generator.author.builtin;

import io.antigen.generator.author.builtin.Recipe.Argument;
import io.antigen.processor.data.Need.Source;
import io.antigen.processor.data.Nouns;
import io.antigen.processor.data.Resource;
import io.antigen.processor.data.Route;
import io.antigen.processor.source.Endpoint;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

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

  /** Words for acting on what is there. They may also name a thing, as in {@code POST /archive}. */
  private static final Pattern ALTERING =
      Pattern.compile(
          "all|archive|cancel|change|cleanup|close|deactivate|disable|drop|erase|expire|invalidate"
              + "|mark|prune|reboot|terminate|update|config|configuration|password|preferences"
              + "|settings");

  private static final Pattern WAS_THERE =
      Pattern.compile("(?i)\\b(already|exist|found|updated|replaced|duplicate)");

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
            && !alters(made.get(), recipes)
            && (path.isEmpty() || !made.get().items().isEmpty() || documents(endpoint, 201))
            && (Route.of(endpoint).lastParameter().isEmpty() || path.get(path.size() - 1).isNew());
    return adds || editsOwnAccount(endpoint, recipes)
        ? Optional.empty()
        : Optional.of("it would change something that the suite did not make");
  }

  /**
   * Whether a POST that shows no sign of creating seems to act on what is there, and is not aimed
   * at an object of the test's own.
   */
  private static boolean alters(Resource made, Recipes recipes) {
    Endpoint post = made.create();
    if (!made.items().isEmpty() || documents(post, 201) || recipes.isLogin(post)) {
      return false;
    }
    Set<String> sent =
        post.body().map(body -> body.schema().first().properties().keySet()).orElse(Set.of());
    boolean overwrites =
        !sent.isEmpty()
            && made.list()
                .filter(get -> get.answer().first().properties().keySet().containsAll(sent))
                .isPresent();
    boolean acts =
        Nouns.words(post.path()).stream()
            .anyMatch(word -> SWEEPING.contains(word) || ALTERING.matcher(word).matches());
    boolean isAimed =
        recipes.resources().needs(post).stream()
            .anyMatch(need -> need.required() && need.sources().stream().anyMatch(Source::creates));
    return (overwrites || acts) && !isAimed;
  }

  /** Whether a creator's 200, unlike its 201, is about an object that was there before. */
  static boolean mayFindExisting(Endpoint creator) {
    return Route.of(creator).lastParameter().isEmpty()
        && documents(creator, 201)
        && ErrorTests.responses(creator, 200).stream()
            .anyMatch(response -> WAS_THERE.matcher(response.description()).find());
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
    return !ErrorTests.responses(endpoint, status).isEmpty();
  }
}
