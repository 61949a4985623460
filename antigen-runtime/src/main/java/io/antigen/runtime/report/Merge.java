package io.antigen.runtime.report;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.config.Shard;
import io.antigen.runtime.verdict.Ledger;
import io.antigen.runtime.verdict.RuleFacts;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins the results of shards or forks into the reports and the ruling of one machine. */
public final class Merge {
  private static final int DEEPEST = 6;

  /** The results in one folder. */
  private record Part(Path folder, Ledger ledger) {
    Shard shard() {
      return ledger.run().shard();
    }
  }

  private Merge() {}

  /**
   * Merges all the results in or under some folders, and writes the reports.
   *
   * @param toUpdate a baseline that is to accept the merged gaps
   * @throws SetUpException if the results are not those of one whole run
   */
  public static Assessment into(
      ReportFolder target, List<Path> folders, Optional<BaselineFile> toUpdate) throws IOException {
    if (!Files.exists(target.folder().resolve(LedgerFile.NAME))) {
      // They are an earlier merge's, and must not outlive a refusal.
      target.removeReports();
    }
    List<Part> parts = new ArrayList<>();
    for (Path folder : folders) {
      parts.addAll(find(folder));
    }
    parts.sort(Comparator.comparingInt(part -> part.shard().number()));
    Part first = parts.get(0);
    parts.forEach(part -> checkAlike(first, part));
    if (first.shard().equals(Shard.WHOLE)) {
      checkApart(parts);
    } else {
      checkShards(parts);
    }
    Ledger all = parts.stream().map(Part::ledger).reduce(Ledger::plus).orElseThrow();
    Assessment assessment =
        Assessment.of(toUpdate.isPresent() ? toUpdate.get().update(all) : all, "");
    target.write(assessment);
    return assessment;
  }

  private static List<Part> find(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new SetUpException(
          "There is no folder %s. Name the folders that hold the shards' reports."
              .formatted(folder));
    }
    List<Path> files;
    try (Stream<Path> all = Files.walk(folder, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
      files = all.filter(Files::isRegularFile).sorted().toList();
    }
    List<Part> parts = new ArrayList<>();
    for (Path file : files) {
      String name = file.getFileName().toString();
      Path home = requireNonNull(file.getParent());
      if (name.startsWith(ReportFolder.UNFINISHED)) {
        throw new SetUpException(
            "A test JVM that reports to %s did not finish, so some results are missing. Run those tests again."
                .formatted(home));
      } else if (name.equals(LedgerFile.NAME)) {
        parts.add(new Part(home, LedgerFile.read(file)));
      }
    }
    if (parts.isEmpty()) {
      throw new SetUpException(
          "There is no %s in %s. A run with -DrunWithAntigen=true writes it beside its reports."
              .formatted(LedgerFile.NAME, folder));
    }
    return parts;
  }

  private static void checkAlike(Part first, Part other) {
    if (first.shard().of() != other.shard().of()) {
      throw new SetUpException(
          "%s has shard %s, but %s has shard %s. Split the suite in one way."
              .formatted(first.folder(), first.shard(), other.folder(), other.shard()));
    }
    if (!first.ledger().run().inputs().equals(other.ledger().run().inputs())) {
      String example =
          oddOne(writtenRules(first), writtenRules(other))
              .map(rule -> " (they disagree on " + rule + ")")
              .orElse("");
      throw new SetUpException(
          "%s and %s were graded on different rules, settings or specs%s. Merge the results of one module at one commit."
              .formatted(first.folder(), other.folder(), example));
    }
    if (!first.ledger().gate().equals(other.ledger().gate())) {
      throw new SetUpException(
          "%s and %s were graded under different baselines. Merge the results of one commit."
              .formatted(first.folder(), other.folder()));
    }
  }

  private static List<String> writtenRules(Part part) {
    return part.ledger().rules().stream()
        .filter(RuleFacts::isWritten)
        .map(rule -> rule.operation() + " " + rule.name() + ": " + rule.formula())
        .toList();
  }

  /** Results that are not shards can be joined if each class ran in only one of them. */
  private static void checkApart(List<Part> parts) {
    Map<String, Part> homes = new HashMap<>();
    for (Part part : parts) {
      for (String type : part.ledger().run().classes()) {
        Part earlier = homes.put(type, part);
        if (earlier != null) {
          throw new SetUpException(
              "%s was graded twice, in %s and in %s. Give each job its own -Dantigen.shard, and name each folder once."
                  .formatted(type, earlier.folder(), part.folder()));
        }
      }
    }
  }

  private static void checkShards(List<Part> parts) {
    Part first = parts.get(0);
    Map<Integer, Part> byNumber = new HashMap<>();
    for (Part part : parts) {
      Part earlier = byNumber.put(part.shard().number(), part);
      if (earlier != null) {
        throw new SetUpException(
            "Shard %s is there twice, in %s and in %s. Leave one out."
                .formatted(part.shard(), earlier.folder(), part.folder()));
      }
    }
    List<String> missing =
        IntStream.rangeClosed(1, first.shard().of())
            .filter(number -> !byNumber.containsKey(number))
            .mapToObj(number -> new Shard(number, first.shard().of()).toString())
            .toList();
    if (!missing.isEmpty()) {
      throw new SetUpException(
          "There are no results for shard %s. Run what is missing, and name every shard's folder."
              .formatted(Words.some(missing, 8)));
    }
    for (Part part : parts) {
      Optional<String> odd = oddOne(first.ledger().run().classes(), part.ledger().run().classes());
      if (odd.isPresent()) {
        throw new SetUpException(
            "%s ran in only one of %s and %s. Every shard must run the same tests, to the end."
                .formatted(odd.get(), first.folder(), part.folder()));
      }
    }
  }

  /** Something that only one of the two has. */
  private static Optional<String> oddOne(List<String> one, List<String> other) {
    Set<String> both = new HashSet<>(one);
    both.retainAll(new HashSet<>(other));
    return Stream.concat(one.stream(), other.stream())
        .filter(item -> !both.contains(item))
        .findFirst();
  }
}
