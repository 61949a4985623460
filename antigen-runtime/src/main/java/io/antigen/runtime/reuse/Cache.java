package io.antigen.runtime.reuse;

import io.antigen.runtime.config.Setting;
import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.plan.Unit;
import io.antigen.runtime.replay.Memory;
import io.antigen.runtime.reuse.Shelves.Entry;
import io.antigen.runtime.reuse.Shelves.Kept;
import io.antigen.runtime.reuse.Shelves.Row;
import io.antigen.runtime.rule.Change;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The verdicts of earlier runs, each under all that it depends on. */
public final class Cache implements Memory {
  private final Shelves shelves;
  private final Surroundings surroundings;
  private final Recording recording;
  private final Secrets secrets;

  private final List<String> ran;
  private final Map<String, Node> nodes = new HashMap<>();
  private final Map<Node, Optional<Map<String, Entry>>> entries = new HashMap<>();

  /** If it {@code isFresh}, it only keeps verdicts, and gives none. */
  public Cache(
      Path folder,
      Surroundings surroundings,
      Recording recording,
      Secrets secrets,
      boolean isFresh) {
    shelves = new Shelves(folder, isFresh);
    this.surroundings = surroundings;
    this.recording = recording;
    this.secrets = secrets;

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
    Entry entry = entriesOf(unit).map(all -> all.get(unitKey(unit))).orElse(null);
    Gist gist = entry == null ? null : gist(entry.involved()).orElse(null);
    if (entry == null || gist == null || !gist.text().equals(entry.gist())) {
      return Map.of();
    }
    Map<String, Knowledge> known = new LinkedHashMap<>();
    byFault(unit)
        .forEach(
            (fault, attempts) ->
                Optional.ofNullable(entry.faults().get(faultKey(attempts, gist)))
                    .ifPresent(kept -> known.put(fault, unpack(kept, attempts, unit))));
    return known;
  }

  @Override
  public void remember(Unit unit, Set<Node> involved, Map<String, Knowledge> faults) {
    List<String> ids = involved.stream().map(Node::id).sorted().toList();
    Map<String, Entry> all = entriesOf(unit).orElse(null);
    Gist gist = gist(ids).orElse(null);
    if (all == null || gist == null) {
      return;
    }
    Entry before = all.get(unitKey(unit));
    Map<String, Kept> old =
        before != null && before.involved().equals(ids) && before.gist().equals(gist.text())
            ? before.faults()
            : Map.of();
    Map<String, Kept> kept = new TreeMap<>();
    byFault(unit)
        .forEach(
            (fault, attempts) ->
                kept.compute(
                    faultKey(attempts, gist),
                    (key, none) -> {
                      Knowledge found = faults.get(fault);
                      return found == null ? old.get(key) : pack(found, attempts, unit);
                    }));
    all.put(unitKey(unit), new Entry(ids, gist.text(), kept));
  }

  @Override
  public void forget(Unit unit) {
    entriesOf(unit).ifPresent(all -> all.remove(unitKey(unit)));
  }

  private static Kept pack(Knowledge found, List<Attempt> attempts, Unit unit) {
    return new Kept(
        found.results().stream()
            .map(
                known ->
                    new Row(
                        indexOf(known.attempt(), attempts),
                        unit.tests().indexOf(known.test()),
                        known.verdict()))
            .toList(),
        found.isConfirmed());
  }

  private static Knowledge unpack(Kept kept, List<Attempt> attempts, Unit unit) {
    return new Knowledge(
        kept.rows().stream()
            .map(
                row ->
                    new Known(
                        attempts.get(row.attempt()), unit.tests().get(row.test()), row.verdict()))
            .toList(),
        kept.confirmed());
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
  private Optional<Gist> gist(List<String> ids) {
    List<Node> involved = ids.stream().map(nodes::get).filter(Objects::nonNull).toList();
    if (involved.size() < ids.size()
        || involved.stream().anyMatch(node -> !recording.asidesOf(node).unrecorded().isEmpty())) {
      return Optional.empty();
    }
    return Optional.of(
        new Gist(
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

  private static String unitKey(Unit unit) {
    return new Digest()
        .add(
            unit.tests().stream().map(Node::id).toList(),
            unit.attempts().get(0).exchange().owners().get(0).role(),
            Setting.ALL.stream().map(unit.settings()::get).toList())
        .text();
  }

  /** A fault is known by its rule, by where it goes, and by the lies that it tells there. */
  private String faultKey(List<Attempt> attempts, Gist gist) {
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
            !truth.isContainer() && gist.lasting(edit.path().name(), truth).equals(truth.text());
        digest.add(edit.path(), isLasting ? String.valueOf(edit.value()) : "");
      }
    }
    return digest.text();
  }

  private Optional<Map<String, Entry>> entriesOf(Unit unit) {
    return entries.computeIfAbsent(
        unit.tests().get(0).topClass(),
        type -> surroundings.of(type.name().className(), ran).map(now -> shelves.of(type, now)));
  }

  /** Writes what has been learned. */
  public void save() {
    try {
      shelves.save();
    } catch (IOException e) {
      System.out.println("Antigen: warning: the next run cannot reuse these verdicts: " + e);
    }
  }
}
