package io.antigen.runtime.derived;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.Segments;
import io.antigen.runtime.traffic.Exchange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Sorts requests into operations where no template is known: /orders/101 and /orders/102 are one.
 */
final class Grouping {
  private static final String HOLE = "{}";

  /** So many words after a plural, all answered alike, are taken to be values. */
  private static final int FEWEST_ALIKE = 3;

  /** A request's path, with a hole for each segment that is known to be a value. */
  private record Draft(Exchange exchange, List<String> segments) {

    /** All that requests share if they differ only in one segment and are answered alike. */
    List<Object> apartFrom(int position) {
      List<String> others = new ArrayList<>(segments);
      others.set(position, HOLE);
      return List.of(exchange.request().method(), others, fields());
    }

    Set<String> fields() {
      return exchange
          .response()
          .flatMap(response -> response.message().json())
          .map(body -> body.members().keySet())
          .orElse(Set.of());
    }
  }

  private final List<Draft> drafts = new ArrayList<>();

  /** The beginnings of paths after which a plain word was seen to be a value. */
  private final Set<List<String>> beforeWords = new HashSet<>();

  private Grouping() {}

  /** The exchanges of each operation. */
  static Map<Operation, List<Exchange>> of(
      List<Exchange> exchanges, Function<Exchange, Vocabulary> vocabulary) {
    Grouping grouping = new Grouping();
    exchanges.forEach(exchange -> grouping.draft(exchange, vocabulary.apply(exchange)));
    int longest = grouping.drafts.stream().mapToInt(draft -> draft.segments.size()).max().orElse(0);
    IntStream.range(1, longest).forEach(grouping::joinSiblings);
    Map<List<Object>, Operation> operations = new HashMap<>();
    return grouping.drafts.stream()
        .collect(
            Collectors.groupingBy(
                draft ->
                    operations.computeIfAbsent(
                        List.of(draft.exchange.request().method(), draft.segments),
                        key -> operation(draft)),
                LinkedHashMap::new,
                Collectors.mapping(Draft::exchange, Collectors.toList())));
  }

  private void draft(Exchange exchange, Vocabulary vocabulary) {
    List<String> segments = new ArrayList<>();
    for (String segment : exchange.request().url().segments()) {
      boolean isValue = Segments.looksLikeValue(segment) || vocabulary.isSecret(segment);
      if (!isValue && vocabulary.isIdentity(segment) && mayPrecedeValue(segments)) {
        beforeWords.add(List.copyOf(segments));
        isValue = true;
      }
      segments.add(isValue ? HOLE : segment);
    }
    drafts.add(new Draft(exchange, segments));
  }

  /** What follows the API's base names a resource, even if a user is called "admin" too. */
  private static boolean mayPrecedeValue(List<String> segments) {
    String last = segments.isEmpty() ? "api" : segments.get(segments.size() - 1);
    return !last.equalsIgnoreCase("api") && !Segments.isVersion(last);
  }

  /** Makes a hole of each word that stands where other requests have a value. */
  private void joinSiblings(int position) {
    Map<List<Object>, List<Draft>> alike =
        drafts.stream()
            .filter(
                draft ->
                    position < draft.segments.size()
                        && mayPrecedeValue(draft.segments.subList(0, position)))
            .collect(Collectors.groupingBy(draft -> draft.apartFrom(position)));
    for (List<Draft> siblings : alike.values()) {
      Draft first = siblings.get(0);
      Set<String> words =
          siblings.stream().map(draft -> draft.segments.get(position)).collect(Collectors.toSet());
      boolean hasPeers =
          !first.fields().isEmpty()
              && (words.contains(HOLE)
                  || (words.size() >= FEWEST_ALIKE
                      && first.segments.get(position - 1).endsWith("s")));
      boolean namesOne =
          beforeWords.contains(first.segments.subList(0, position))
              && (position < first.segments.size() - 1
                  || first.exchange.request().method().equals("DELETE"));
      if (hasPeers || namesOne) {
        siblings.forEach(draft -> draft.segments.set(position, HOLE));
      }
    }
  }

  private static Operation operation(Draft draft) {
    List<String> written = new ArrayList<>();
    int holes = 0;
    for (String segment : draft.segments) {
      written.add(segment.equals(HOLE) ? "{id" + (++holes > 1 ? holes : "") + "}" : segment);
    }
    return Operation.of(draft.exchange.request().method(), "/" + String.join("/", written));
  }
}
