package io.antigen.runtime.verdict;

import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.verdict.RuleScore.FaultScore;
import io.antigen.runtime.verdict.Verdict.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The gaps that a team has accepted, with a line for each fault that escapes. */
public final class Baseline {
  public static final Baseline EMPTY = new Baseline(List.of());

  private static final String VERSION = "antigen-baseline 1";
  private static final String HEADER =
      """
      # The gaps that are accepted for now: any other fails the build. Commit this file.
      # -Dantigen.updateBaseline writes it, with a line for each operation, rule and fault.
      # An operation on which tests caught faults is watched: it must still be tested.
      """;
  private static final Pattern LINE =
      Pattern.compile("([A-Za-z]+) (/\\S*) (.+) \\((declared|contract|spec|traffic)\\)");
  private static final String WATCHED = " (watched)";
  private static final Pattern WATCHED_LINE =
      Pattern.compile("[A-Za-z]+ /.*" + Pattern.quote(WATCHED));
  private static final Pattern PARAMETER = Pattern.compile("\\{[^{}/]*}");
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}\\p{Z}]+");

  /** The lines, by what identifies their faults. */
  private final Map<String, String> lines = new TreeMap<>();

  /** The lines of the operations that must still be tested, by what identifies those. */
  private final Map<String, String> watched = new TreeMap<>();

  /** A line that accepts nothing any more, and why. */
  public record Stale(String line, String why) {}

  private Baseline(List<String> entries) {
    entries.forEach(line -> (line.endsWith(WATCHED) ? watched : lines).put(key(line), line));
  }

  /**
   * Reads the file's text.
   *
   * @throws IllegalArgumentException with the line's number and a message for the user
   */
  public static Baseline parse(String text) {
    List<String> entries = new ArrayList<>();
    boolean hasVersion = false;
    int number = 0;
    for (String written : text.replace("\uFEFF", "").lines().toList()) {
      number++;
      String line = oneLine(written);
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      if (!hasVersion && !line.equals(VERSION)) {
        throw new IllegalArgumentException(
            number
                + ": This version of Antigen reads a baseline that starts with '"
                + VERSION
                + "'. Upgrade Antigen, or delete the file and write it again.");
      }
      if (hasVersion && !LINE.matcher(line).matches() && !WATCHED_LINE.matcher(line).matches()) {
        throw new IllegalArgumentException(
            number
                + ": '"
                + line
                + "' is not an entry like 'GET /orders/{id} has_total isNotNullRemoved (declared)'. Correct it, or remove it.");
      }
      if (hasVersion) {
        entries.add(line);
      }
      hasVersion = true;
    }
    return new Baseline(entries);
  }

  /** The file's text. */
  public String text() {
    return Stream.concat(lines.values().stream(), watched.values().stream())
        .map(line -> line + "\n")
        .collect(Collectors.joining("", HEADER + VERSION + "\n", ""));
  }

  public int size() {
    return lines.size();
  }

  /** Whether this fault may escape. */
  public boolean accepts(RuleScore rule, FaultScore fault) {
    return lines.containsKey(key(line(rule.rule(), fault.fault())));
  }

  /**
   * The lines that a run proves needless. One whose fault it did not try is not among them, and nor
   * is one of a spec or traffic rule that it did not meet: it may have run only some tests.
   */
  public List<Stale> stale(Score score) {
    Set<String> known = new HashSet<>();
    Map<String, String> needless = new HashMap<>();
    for (RuleScore rule : score.rules()) {
      rule.rule().faults().forEach(fault -> known.add(key(line(rule.rule(), fault))));
      rule.faults(Kind.CAUGHT)
          .forEach(
              fault -> needless.put(key(line(rule.rule(), fault.fault())), "it is caught now"));
    }
    for (RuleScore rule : score.suppressed()) {
      rule.rule()
          .faults()
          .forEach(fault -> needless.put(key(line(rule.rule(), fault)), "its rule is suppressed"));
    }
    List<Stale> stale = new ArrayList<>();
    lines.forEach(
        (key, line) -> {
          if (needless.containsKey(key)) {
            stale.add(new Stale(line, needless.get(key)));
          } else if (!known.contains(key) && RuleFacts.isWritten(origin(line))) {
            stale.add(new Stale(line, "no rule has this fault any more"));
          }
        });
    return stale;
  }

  /** This baseline with a run's gaps, and without its stale lines. */
  public Baseline updated(Score score) {
    Set<String> kept = new HashSet<>(lines.values());
    stale(score).forEach(stale -> kept.remove(stale.line()));
    List<String> entries = new ArrayList<>(kept);
    entries.addAll(watched.values());
    for (RuleScore rule : score.rules()) {
      if (!rule.faults(Kind.CAUGHT).isEmpty()) {
        entries.add(watching(rule));
      }
      rule.faults(Kind.ESCAPED).forEach(fault -> entries.add(line(rule.rule(), fault.fault())));
    }
    return new Baseline(entries);
  }

  /** The watched operations on which no fault got a verdict. */
  List<String> untested(Score score) {
    Map<String, String> left = new TreeMap<>(watched);
    Stream.concat(score.rules().stream(), score.suppressed().stream())
        .filter(rule -> rule.tally().hasVerdicts())
        .forEach(rule -> left.remove(key(watching(rule))));
    return left.values().stream()
        .map(line -> line.substring(0, line.length() - WATCHED.length()))
        .toList();
  }

  /**
   * The origins of unwritten rules that it has lines for, and of which the run had no rule at all.
   */
  List<Rule.Origin> ungraded(Score score) {
    return lines.values().stream()
        .map(Baseline::origin)
        .distinct()
        .filter(origin -> !RuleFacts.isWritten(origin))
        .filter(
            origin ->
                Stream.concat(score.rules().stream(), score.suppressed().stream())
                    .noneMatch(rule -> rule.rule().origin() == origin))
        .toList();
  }

  private static String watching(RuleScore rule) {
    return oneLine(rule.rule().operation() + WATCHED);
  }

  private static String line(RuleFacts rule, RuleFacts.FaultFacts fault) {
    return oneLine(
        String.join(
            " ",
            rule.operation(),
            rule.name(),
            fault.name(),
            "(" + rule.origin().name().toLowerCase(Locale.ROOT) + ")"));
  }

  private static String oneLine(String text) {
    return BLANKS.matcher(text).replaceAll(" ").strip();
  }

  private static Rule.Origin origin(String line) {
    return Rule.Origin.valueOf(
        line.substring(line.lastIndexOf('(') + 1, line.length() - 1).toUpperCase(Locale.ROOT));
  }

  /** A parameter can be renamed, and a rule can move from one origin to another. */
  private static String key(String line) {
    String[] parts = line.substring(0, line.lastIndexOf(" (")).split(" ", 3);
    return PARAMETER.matcher(parts[1]).replaceAll("{}")
        + " "
        + parts[0].toUpperCase(Locale.ROOT)
        + (parts.length > 2 ? " " + parts[2] : "");
  }
}
