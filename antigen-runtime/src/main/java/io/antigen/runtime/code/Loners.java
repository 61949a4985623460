package io.antigen.runtime.code;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.suite.TestName;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The test classes that can change no verdict of any other: nothing names them, and they leave no
 * trace.
 */
public final class Loners {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");
  private static final Pattern HARMLESS =
      Pattern.compile(
          "(java|kotlin|io/qameta)/.*|org/junit/(?!.*(Extend|Extension|ArgumentsSource|Rule|RunWith)).*");

  /** For each of them, what it extends, and the classes with side effects that it initialises. */
  private final Map<String, Set<String>> traces = new HashMap<>();

  private final Set<String> constants = new HashSet<>();

  public Loners(ProjectCode code) {
    Map<String, List<ClassFile>> groups =
        code.all().stream().collect(Collectors.groupingBy(type -> TestName.outermost(type.name)));
    Map<String, List<String>> words = new HashMap<>();
    Set<String> named = new HashSet<>();
    Set<String> tests = new HashSet<>();
    groups.forEach(
        (name, group) -> {
          Set<String> own =
              group.stream().flatMap(type -> type.constants().stream()).collect(Collectors.toSet());
          constants.addAll(own);
          if (own.stream()
              .anyMatch(text -> text.startsWith("Lorg/junit/") && text.endsWith("Test;"))) {
            tests.add(name);
          }
          String self = simple(name);
          for (String text : own) {
            words.computeIfAbsent(text, Loners::words).stream()
                .filter(word -> !word.equals(self))
                .forEach(named::add);
          }
        });
    Map<String, Long> namesakes =
        groups.keySet().stream()
            .collect(Collectors.groupingBy(Loners::simple, Collectors.counting()));
    for (String name : tests) {
      List<ClassFile> group = requireNonNull(groups.get(name));
      if (!named.contains(simple(name)) && namesakes.getOrDefault(simple(name), 0L) == 1) {
        consider(code, name, group);
      }
    }
  }

  /**
   * A descriptor puts an L before a class in the unnamed package, so each counts without its first
   * letter too.
   */
  private static List<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .flatMap(word -> Stream.of(word.group(), word.group().substring(1)))
        .toList();
  }

  private void consider(ProjectCode code, String name, List<ClassFile> group) {
    Reach reach =
        Reach.of(
            code,
            group.stream().flatMap(type -> type.members().methods().keySet().stream()).toList());
    if (leavesNoTrace(reach, name)
        && group.stream()
            .flatMap(type -> type.members().annotations().stream())
            .allMatch(HARMLESS.asMatchPredicate())) {
      Stream<String> initialised =
          reach.initialising().stream()
              .filter(body -> body.method.name.equals("<clinit>"))
              .map(body -> body.owner)
              .filter(
                  type ->
                      !leavesNoTrace(
                          Reach.of(code, List.of(new Member(type, "<clinit>", "()V"))),
                          TestName.outermost(type)));
      traces.put(
          name,
          Stream.concat(
                  group.stream()
                      .flatMap(type -> type.parents.stream())
                      .filter(parent -> !parent.startsWith("java/")),
                  initialised)
              .collect(Collectors.toCollection(TreeSet::new)));
    }
  }

  private static String simple(String name) {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  private static boolean leavesNoTrace(Reach reach, String within) {
    return !reach.isDynamic()
        && !reach.reachesOut()
        && reach.changes().stream()
            .allMatch(field -> TestName.outermost(field.owner()).equals(within));
  }

  /** The loner that a class belongs to, if any. {@code name} has slashes or dots. */
  public Optional<String> of(String name) {
    return Optional.of(TestName.outermost(name.replace('.', '/'))).filter(traces::containsKey);
  }

  /** All that other classes can notice of this one's having run. */
  public String trace(String name) {
    return of(name).map(loner -> String.valueOf(traces.get(loner))).orElse(name);
  }

  /** Every name and text in the project's classes. */
  public Set<String> constants() {
    return constants;
  }
}
