package io.antigen.runtime.reuse;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.disk.Disk;
import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.plan.Unit;
import io.antigen.runtime.replay.Memory;
import io.antigen.runtime.rule.Change;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The verdicts of earlier runs, in one file for each test class. Losing one only costs time. */
public final class Cache implements Memory, AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** One test class's file. Antigen's own jar is among the surroundings, so it needs no version. */
  record Shelf(String surroundings, Map<String, Entry> units) {}

  /**
   * @param involved the ids of the nodes whose exchanges {@code outline} stands for
   */
  record Entry(List<String> involved, String outline, Map<String, Kept> faults) {}

  record Kept(List<Row> rows, boolean confirmed) {}

  /** {@code attempt} counts among the fault's attempts, and {@code test} among the unit's tests. */
  record Row(int attempt, int test, Verdict verdict) {}

  private final Path folder;
  private final Surroundings surroundings;
  private final Recording recording;
  private final Secrets secrets;
  private final boolean isFresh;
  private final List<String> ran;
  private final Map<String, Node> nodes = new HashMap<>();
  private final Map<Path, Shelf> shelves = new HashMap<>();
  private final Set<Path> changed = new HashSet<>();

  /** If it {@code isFresh}, it only keeps verdicts, and gives none. */
  public Cache(
      Path folder,
      Surroundings surroundings,
      Recording recording,
      Secrets secrets,
      boolean isFresh) {
    this.folder = folder;
    this.surroundings = surroundings;
    this.recording = recording;
    this.secrets = secrets;
    this.isFresh = isFresh;
    ran = recording.topClasses().stream().map(type -> type.name().className()).toList();
    // A test that ran twice, as a flaky one is made to, cannot be told from itself.
    recording.nodes().stream()
        .collect(Collectors.groupingBy(Node::id))
        .forEach(
            (id, alike) -> {
              if (alike.size() == 1 || alike.get(0).role() == Node.Role.ENGINE) {
                nodes.put(id, alike.get(0));
              }
            });
  }

  @Override
  public Map<String, Knowledge> recall(Unit unit) {
    Entry entry = shelf(unit).map(shelf -> shelf.units().get(key(unit))).orElse(null);
    Outline outline =
        entry == null
            ? null
            : outline(entry.involved())
                .filter(now -> now.text().equals(entry.outline()))
                .orElse(null);
    Map<String, Knowledge> known = new LinkedHashMap<>();
    if (entry != null && outline != null) {
      byFault(unit)
          .forEach(
              (fault, attempts) -> {
                Kept kept = entry.faults().get(key(attempts, outline));
                if (kept != null) {
                  known.put(
                      fault,
                      new Knowledge(
                          kept.rows().stream()
                              .map(
                                  row ->
                                      new Known(
                                          attempts.get(row.attempt()),
                                          unit.tests().get(row.test()),
                                          row.verdict()))
                              .toList(),
                          kept.confirmed()));
                }
              });
    }
    return known;
  }

  @Override
  public void remember(Unit unit, Set<Node> involved, Map<String, Knowledge> faults) {
    List<String> ids = involved.stream().map(Node::id).sorted().toList();
    shelf(unit)
        .ifPresent(
            shelf ->
                outline(ids)
                    .ifPresent(
                        outline -> {
                          Entry before = shelf.units().get(key(unit));
                          Map<String, Kept> old =
                              before != null
                                      && before.involved().equals(ids)
                                      && before.outline().equals(outline.text())
                                  ? before.faults()
                                  : Map.of();
                          Map<String, Kept> kept = new TreeMap<>();
                          byFault(unit)
                              .forEach(
                                  (fault, attempts) -> {
                                    String key = key(attempts, outline);
                                    Optional.ofNullable(faults.get(fault))
                                        .map(
                                            found ->
                                                new Kept(
                                                    found.results().stream()
                                                        .map(
                                                            known ->
                                                                new Row(
                                                                    indexOf(
                                                                        known.attempt(), attempts),
                                                                    unit.tests()
                                                                        .indexOf(known.test()),
                                                                    known.verdict()))
                                                        .toList(),
                                                    found.isConfirmed()))
                                        .or(() -> Optional.ofNullable(old.get(key)))
                                        .ifPresent(each -> kept.put(key, each));
                                  });
                          shelf.units().put(key(unit), new Entry(ids, outline.text(), kept));
                          changed.add(file(unit));
                        }));
  }

  private static int indexOf(Attempt attempt, List<Attempt> attempts) {
    return attempts.stream()
        .map(each -> each.exchange().sequence())
        .toList()
        .indexOf(attempt.exchange().sequence());
  }

  /**
   * There is none for nodes that are gone, or that used a socket whose answers were not recorded.
   */
  private Optional<Outline> outline(List<String> ids) {
    List<Node> involved = ids.stream().map(nodes::get).filter(Objects::nonNull).toList();
    if (involved.size() < ids.size()
        || involved.stream().anyMatch(node -> !recording.asidesOf(node).unrecorded().isEmpty())) {
      return Optional.empty();
    }
    return Optional.of(
        new Outline(
            involved.stream()
                .flatMap(node -> recording.exchangesOf(node).stream())
                .sorted(Comparator.comparingInt(Exchange::sequence))
                .toList(),
            secrets));
  }

  private static Map<String, List<Attempt>> byFault(Unit unit) {
    return unit.attempts().stream()
        .collect(Collectors.groupingBy(Attempt::faultId, LinkedHashMap::new, Collectors.toList()));
  }

  private static String key(Unit unit) {
    return new Digest()
        .add(
            unit.tests().stream().map(Node::id).toList(),
            unit.attempts().get(0).exchange().owners().get(0).role(),
            Setting.ALL.stream().map(unit.settings()::get).toList())
        .text();
  }

  /** A fault is known by its rule, by where it goes, and by the lies that it tells there. */
  private String key(List<Attempt> attempts, Outline outline) {
    Attempt first = attempts.get(0);
    Digest digest = new Digest().add(first.faultId(), first.fault().formula());
    for (Attempt attempt : attempts) {
      Node owner = attempt.exchange().owners().get(0);
      digest.add(
          owner.id(),
          recording.exchangesOf(owner).stream()
              .filter(other -> other.sequence() < attempt.exchange().sequence())
              .count());
      Change lie = attempt.change();
      digest.add(lie.status(), lie.contentType());
      for (Edit edit : lie.edits()) {
        Json truth = edit.path().valueIn(lie.before());
        boolean isLasting =
            !truth.isContainer() && outline.lasting(edit.path().name(), truth).equals(truth.text());
        digest.add(edit.path(), isLasting ? String.valueOf(edit.value()) : "");
      }
    }
    return digest.text();
  }

  private Path file(Unit unit) {
    return folder.resolve(new Digest().add(unit.tests().get(0).topClass().id()).text() + ".json");
  }

  private Optional<Shelf> shelf(Unit unit) {
    return Optional.ofNullable(
        shelves.computeIfAbsent(
            file(unit),
            file ->
                surroundings
                    .of(unit.tests().get(0).topClass().name().className(), ran)
                    .map(now -> read(file, now))
                    .orElse(null)));
  }

  private Shelf read(Path file, String now) {
    try {
      if (!isFresh && Files.exists(file)) {
        Shelf shelf = JSON.readValue(file.toFile(), Shelf.class);
        if (now.equals(shelf.surroundings())) {
          return shelf;
        }
      }
    } catch (IOException damaged) {
      // Its tests are replayed, and it is written anew.
    }
    return new Shelf(now, new TreeMap<>());
  }

  /** Writes what has been learned. */
  @Override
  public void close() {
    try {
      for (Path file : changed) {
        Disk.writeWhole(file, JSON.writeValueAsString(shelves.get(file)));
      }
    } catch (IOException e) {
      System.out.println("Antigen: warning: the next run cannot reuse these verdicts: " + e);
    }
  }
}
