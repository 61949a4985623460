package io.antigen.generator.workbench;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import io.antigen.generator.author.Feedback.Problem;
import io.antigen.generator.author.Source;
import io.antigen.generator.workbench.check.Inspector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.tools.FileObject;
import org.jspecify.annotations.Nullable;

/** Compiles a suite. No class file is written for one that the allow-list refuses. */
record SuiteCompiler(Javac javac, String packageName) {
  /** What is wrong with the sources; nothing if their classes are now in the folder. */
  List<Problem> compile(List<Source> sources, Path classes) throws IOException {
    Javac.Task task = javac.task(sources, classes, "-proc:none");
    List<CompilationUnitTree> units = new ArrayList<>();
    task.javac().parse().forEach(units::add);
    if (task.errors().isEmpty()) {
      task.javac().analyze();
    }
    if (task.errors().isEmpty()) {
      List<Problem> objections = inspect(Trees.instance(task.javac()), units);
      if (!objections.isEmpty()) {
        return objections;
      }
      task.javac().generate();
    }
    return task.errors().stream()
        .map(
            error ->
                problem(error.getSource(), error.getLineNumber(), error.getMessage(Locale.ROOT)))
        .toList();
  }

  private List<Problem> inspect(Trees trees, List<CompilationUnitTree> units) {
    Set<Element> ownClasses = new HashSet<>();
    for (CompilationUnitTree unit : units) {
      unit.getTypeDecls()
          .forEach(
              type -> ownClasses.add(trees.getElement(new TreePath(new TreePath(unit), type))));
    }
    List<Problem> problems = new ArrayList<>();
    for (CompilationUnitTree unit : units) {
      FileObject file = unit.getSourceFile();
      String className = className(file);
      if (!String.valueOf(unit.getPackageName()).equals(packageName)) {
        problems.add(problem(file, 1, "the file must start with 'package " + packageName + ";'"));
      } else if (ownClasses.stream()
          .noneMatch(type -> String.valueOf(type).equals(packageName + "." + className))) {
        problems.add(problem(file, 1, "the file must declare the class " + className));
      } else if (!className.equals(Source.API)) {
        Inspector.inspect(trees, unit, ownClasses)
            .forEach(objection -> problems.add(problem(file, objection.line(), objection.text())));
      }
    }
    return problems;
  }

  private static String className(FileObject file) {
    return file.getName().replaceAll("^/|\\.java$", "");
  }

  private static Problem problem(@Nullable FileObject file, long line, String text) {
    return file == null
        ? new Problem("", text)
        : new Problem(className(file), className(file) + ".java:" + line + ": " + text);
  }
}
