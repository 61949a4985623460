package io.antigen.runtime.json;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The way to a value: {@code a.b}, {@code $.a[0].b}, {@code $[*].b} or {@code a['b.c']}. */
public record FieldPath(List<Step> steps) {
  public static final FieldPath ROOT = new FieldPath(List.of());

  private static final int MOST_STEPS = 100;
  private static final String PLAIN_KEY = "[^.\\[\\]*]+";
  private static final Pattern STEP =
      Pattern.compile("\\.(" + PLAIN_KEY + ")|\\[(?:(\\d{1,9})|'([^']*)'|\"([^\"]*)\"|\\*)]");

  /** One step down. */
  public sealed interface Step {}

  /** A member of an object. */
  public record Key(String name) implements Step {}

  /** One element of an array. */
  public record Index(int position) implements Step {}

  /** A step that stands for several. */
  public sealed interface Wildcard extends Step {
    Stream<Step> stepsInto(Json parent);
  }

  /** {@code [*]}: the elements of an array. */
  public record Each() implements Wildcard {
    @Override
    public Stream<Step> stepsInto(Json array) {
      return IntStream.range(0, array.items().size()).mapToObj(Index::new);
    }
  }

  /**
   * {@code *}: the entries of a map, which are an object's members but the named ones. No rule can
   * write it.
   */
  public record Others(Set<String> named) implements Wildcard {
    @Override
    public Stream<Step> stepsInto(Json object) {
      return object.members().keySet().stream().filter(key -> !named.contains(key)).map(Key::new);
    }
  }

  /**
   * Reads a path.
   *
   * @throws IllegalArgumentException with a message for the user, if the text is not a path
   */
  public static FieldPath parse(String text) {
    String rest;
    if (text.equals("$") || isReference(text)) {
      rest = text.substring(1);
    } else {
      rest = text.startsWith("[") ? text : "." + text;
    }
    List<Step> steps = new ArrayList<>();
    Matcher step = STEP.matcher(rest);
    for (int at = 0; at < rest.length(); at = step.end()) {
      if (!step.region(at, rest.length()).lookingAt()) {
        throw new IllegalArgumentException(
            "'" + text + "' is not a field. Write it like a.b, a[0].b, a[*].b or $[*].b.");
      }
      steps.add(step(step));
      if (steps.size() > MOST_STEPS) {
        throw new IllegalArgumentException(
            "A field may be " + MOST_STEPS + " steps deep. Name one nearer to the top.");
      }
    }
    return new FieldPath(List.copyOf(steps));
  }

  private static Step step(Matcher step) {
    if (step.group(2) != null) {
      return new Index(Integer.parseInt(step.group(2)));
    }
    return Stream.of(step.group(1), step.group(3), step.group(4))
        .filter(Objects::nonNull)
        .<Step>map(Key::new)
        .findFirst()
        .orElseGet(Each::new);
  }

  /** Whether an operand with this text names another field. */
  public static boolean isReference(String text) {
    return text.startsWith("$.") || text.startsWith("$[");
  }

  public FieldPath key(String name) {
    return plus(new Key(name));
  }

  public FieldPath index(int position) {
    return plus(new Index(position));
  }

  /** This path, one step further down. */
  public FieldPath plus(Step step) {
    List<Step> longer = new ArrayList<>(steps);
    longer.add(step);
    return new FieldPath(Collections.unmodifiableList(longer));
  }

  /** This path, and then another from where it ends. */
  public FieldPath plus(FieldPath rest) {
    return new FieldPath(Stream.concat(steps.stream(), rest.steps.stream()).toList());
  }

  /** This path, inside a member with the given name. */
  public FieldPath under(String name) {
    return new FieldPath(Stream.concat(Stream.of(new Key(name)), steps.stream()).toList());
  }

  /** The first {@code length} steps. */
  public FieldPath prefix(int length) {
    return new FieldPath(steps.subList(0, length));
  }

  public boolean hasWildcard() {
    return steps.stream().anyMatch(Wildcard.class::isInstance);
  }

  /** This path up to and including each of its wildcards. */
  public List<FieldPath> wildcards() {
    return IntStream.range(0, steps.size())
        .filter(depth -> steps.get(depth) instanceof Wildcard)
        .mapToObj(depth -> prefix(depth + 1))
        .toList();
  }

  public boolean endsInKey() {
    return !steps.isEmpty() && steps.get(steps.size() - 1) instanceof Key;
  }

  /** The last key on the way, which names an array's elements too; empty if there is none. */
  public String name() {
    for (int i = steps.size() - 1; i >= 0; i--) {
      if (steps.get(i) instanceof Key key) {
        return key.name();
      }
    }
    return "";
  }

  /** The value that this path leads to. A wildcard leads nowhere. */
  public Optional<Json> find(Json root) {
    Json value = root;
    for (Step step : steps) {
      if (step instanceof Key key) {
        value = value.members().get(key.name());
      } else if (step instanceof Index index && index.position() < value.items().size()) {
        value = value.items().get(index.position());
      } else {
        value = null;
      }
      if (value == null) {
        return Optional.empty();
      }
    }
    return Optional.of(value);
  }

  /** The value that this path leads to, with null for an absent one. */
  public Json valueIn(Json root) {
    return find(root).orElse(Json.ABSENT);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("$");
    for (Step step : steps) {
      if (step instanceof Key key) {
        String quote = key.name().contains("'") ? "\"" : "'";
        text.append(
            key.name().matches(PLAIN_KEY)
                ? "." + key.name()
                : "[" + quote + key.name() + quote + "]");
      } else if (step instanceof Others) {
        text.append(".*");
      } else {
        text.append(step instanceof Index index ? "[" + index.position() + "]" : "[*]");
      }
    }
    return text.indexOf("$.") == 0 && text.indexOf("$.$") != 0
        ? text.substring(2)
        : text.toString();
  }
}
