package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.source.Node.Member;
import io.antigen.runtime.config.Policy;
import io.antigen.runtime.config.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads config.yml and the files of single classes. */
final class ConfigReader {
  private static final String EXCLUSIONS = "exclusions";

  /** The keys that stand under each top-level key. */
  private static final Map<String, List<String>> GROUPS = new LinkedHashMap<>();

  static {
    GROUPS.put(EXCLUSIONS, List.of("endpoints", "urls", "tests"));
    Setting.ALL.forEach(
        setting ->
            GROUPS
                .computeIfAbsent(setting.section(), unused -> new ArrayList<>())
                .add(setting.key()));
  }

  private final Diagnostics diagnostics;
  private final Expect expect;
  private final List<Section> sections = new ArrayList<>();
  private final List<Invariant> invariants = new ArrayList<>();

  private Policy policy = Policy.NONE;

  ConfigReader(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    expect = new Expect(diagnostics);
  }

  /** All that was read, weakest first: config.yml, classes, method globs, exact method names. */
  List<Section> sections() {
    return sections.stream()
        .sorted(
            Comparator.comparingInt(ConfigReader::strength)
                .thenComparingLong(ConfigReader::nesting))
        .toList();
  }

  /** The rules that the classes' files declare. */
  List<Invariant> invariants() {
    return invariants;
  }

  Policy policy() {
    return policy;
  }

  private static int strength(Section section) {
    Selection scope = section.scope();
    if (scope == null) {
      return 0;
    }
    if (scope.methods().isEmpty()) {
      return 1;
    }
    return scope.methods().get(0).matches(".*[*?].*") ? 2 : 3;
  }

  /** A class's file covers the classes nested in it, so theirs must come later. */
  private static long nesting(Section section) {
    Selection scope = section.scope();
    return scope == null
        ? 0
        : Pattern.compile("(^|[.$])\\p{Lu}").matcher(scope.className()).results().count();
  }

  void readGlobal(Node file) {
    section(file, null, List.of(PolicyReader.GATE, PolicyReader.SUPPRESS));
    policy = new PolicyReader(diagnostics).read(file);
  }

  void readClass(Node file, String className) {
    section(file, new Selection(className, List.of(), file.at()), List.of("endpoints", "tests"));
    for (Member test : file.get("tests").map(expect::members).orElse(List.of())) {
      section(
          test.value(),
          new Selection(className, List.of(test.key()), file.at()),
          List.of("endpoints", "exclude"));
    }
  }

  private void section(Node node, @Nullable Selection scope, List<String> ownKeys) {
    checkKeys(node, Stream.concat(GROUPS.keySet().stream(), ownKeys.stream()).toList());
    GROUPS.forEach(
        (group, keys) ->
            node.get(group).ifPresent(value -> checkKeys(value, keysOf(group, scope))));

    Map<Setting<?>, String> settings = new LinkedHashMap<>();
    for (Setting<?> setting : Setting.ALL) {
      node.get(setting.section())
          .flatMap(group -> group.member(setting.key()))
          .filter(member -> expect.value(member, setting.reader(), setting.expected()).isPresent())
          .ifPresent(member -> settings.put(setting, member.value().text()));
    }
    boolean excluded = node.member("exclude").flatMap(expect::flag).orElse(false);
    List<String> tests = exclusions(node, "tests");
    sections.add(
        new Section(
            scope,
            settings,
            exclusions(node, "endpoints"),
            exclusions(node, "urls"),
            excluded ? List.of("*") : tests));

    if (scope != null) {
      Invariant.Audience audience = new Invariant.Audience(scope, List.of());
      node.get("endpoints")
          .ifPresent(
              paths ->
                  invariants.addAll(new InvariantReader(diagnostics).endpoints(paths, audience)));
    }
  }

  private static List<String> keysOf(String group, @Nullable Selection scope) {
    List<String> keys = new ArrayList<>(GROUPS.getOrDefault(group, List.of()));
    if (scope == null && group.equals("simulation")) {
      keys.add(PolicyReader.SOURCES);
    }
    return keys;
  }

  private List<String> exclusions(Node node, String key) {
    return node.get(EXCLUSIONS).map(group -> expect.texts(group, key)).orElse(List.of());
  }

  private void checkKeys(Node node, List<String> keys) {
    expect.onlyKeys(
        node,
        keys,
        member ->
            GROUPS.entrySet().stream()
                .filter(group -> group.getValue().contains(member.key()))
                .findFirst()
                .ifPresentOrElse(
                    home ->
                        diagnostics.report(
                            member.at(), Message.MISPLACED_KEY, member.key(), home.getKey()),
                    () -> expect.unknownKey(member, keys)));
  }
}
