package io.antigen.generator.workbench;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import io.antigen.generator.author.Source;
import io.antigen.generator.workbench.Examiner.Failure;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Puts failing tests under {@code @Disabled} with their failures. Their assertions stay whole. */
final class Quarantine {
  private static final int LONGEST_REASON = 300;

  private Quarantine() {}

  /** {@code task} has the source alone. */
  static Source apply(JavacTask task, Source source, List<Failure> failures) throws IOException {
    CompilationUnitTree unit = task.parse().iterator().next();
    Map<Integer, String> reasons = new TreeMap<>(Comparator.reverseOrder());
    for (Failure failure : failures) {
      for (Tree test : find(unit, failure)) {
        long start = Trees.instance(task).getSourcePositions().getStartPosition(unit, test);
        reasons.putIfAbsent((int) start, failure.message());
      }
    }
    StringBuilder text = new StringBuilder(source.text());
    reasons.forEach(
        (start, reason) -> {
          String before = text.substring(text.lastIndexOf("\n", start) + 1, start);
          String literal =
              task.getElements()
                  .getConstantExpression(
                      "Finding: " + reason.substring(0, Math.min(reason.length(), LONGEST_REASON)));
          text.insert(
              start,
              "@org.junit.jupiter.api.Disabled("
                  + literal
                  + ")"
                  + (before.isBlank() ? "\n" + before : " "));
        });
    return new Source(source.className(), text.toString());
  }

  private static List<? extends Tree> find(CompilationUnitTree unit, Failure failure) {
    List<? extends Tree> found = List.of();
    List<? extends Tree> members = unit.getTypeDecls();
    for (String name : failure.className().split("\\.", -1)) {
      found =
          members.stream()
              .filter(
                  member ->
                      member instanceof ClassTree type && type.getSimpleName().contentEquals(name))
              .toList();
      members =
          found.stream().<Tree>flatMap(type -> ((ClassTree) type).getMembers().stream()).toList();
    }
    return failure.method().isEmpty()
        ? found
        : members.stream()
            .filter(
                member ->
                    member instanceof MethodTree method
                        && method.getName().contentEquals(failure.method()))
            .toList();
  }
}
