package io.antigen.generator.workbench.check;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Checks every name in an attributed source file against the allow-list. */
public final class Inspector extends TreePathScanner<@Nullable Void, @Nullable Void> {
  /** Something that is not allowed, and its line. */
  public record Objection(long line, String text) {}

  private static final Set<String> ROOTS =
      Set.of("java.lang.Object", "java.lang.annotation.Annotation");

  private final Trees trees;
  private final CompilationUnitTree unit;
  private final Set<Element> ownClasses;
  private final List<Objection> objections = new ArrayList<>();

  private Inspector(Trees trees, CompilationUnitTree unit, Set<Element> ownClasses) {
    this.trees = trees;
    this.unit = unit;
    this.ownClasses = ownClasses;
  }

  /** {@code ownClasses} are the top-level classes of the whole suite. */
  public static List<Objection> inspect(
      Trees trees, CompilationUnitTree unit, Set<Element> ownClasses) {
    Inspector inspector = new Inspector(trees, unit, ownClasses);
    inspector.scan(unit, null);
    return inspector.objections.stream().distinct().toList();
  }

  /** An import does nothing by itself. Each use is checked. */
  @Override
  public @Nullable Void visitImport(ImportTree tree, @Nullable Void unused) {
    return null;
  }

  /** The compiler fills in the types of {@code var} and of a lambda's parameters. */
  @Override
  public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
    boolean isInferred =
        tree.getType() != null
            && trees.getSourcePositions().getEndPosition(unit, tree.getType()) == Diagnostic.NOPOS;
    return isInferred ? scan(tree.getInitializer(), null) : super.visitVariable(tree, null);
  }

  @Override
  public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
    if (current() instanceof TypeElement type) {
      Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
          .flatMap(
              parent ->
                  parent instanceof DeclaredType declared
                      ? Stream.of(declared.asElement())
                      : Stream.empty())
          .filter(parent -> !isOwn(parent) && !ROOTS.contains(parent.toString()))
          .filter(parent -> !AllowList.allowsSubclass(parent.toString()))
          .forEach(parent -> object(tree, "a generated test may not extend " + parent));
    }
    return super.visitClass(tree, null);
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
    check(tree);
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
    check(tree);
    return super.visitMemberSelect(tree, null);
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
    check(tree);
    return super.visitNewClass(tree, null);
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
    check(tree);
    if (current() instanceof ExecutableElement method && GPaths.takesPath(method)) {
      object(tree, "call " + method.getSimpleName() + " with a constant path, not through '::'");
    }
    return super.visitMemberReference(tree, null);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
    if (current() instanceof ExecutableElement method && GPaths.takesPath(method)) {
      if (method.getSimpleName().contentEquals("path") && tree.getArguments().size() > 1) {
        object(tree, "a GPath takes no arguments");
      }
      for (Tree path : GPaths.among(method, tree.getArguments(), this::isMatcher)) {
        if (constant(path).filter(GPaths::isPlain).isEmpty()) {
          object(
              path,
              "a GPath must be a constant string of names, dots, [0] and a closing size(), without"
                  + " 'class' or 'properties'. For more, take the body as maps and lists with"
                  + " jsonPath().get(\"$\"), and use Java");
        }
      }
    }
    return super.visitMethodInvocation(tree, null);
  }

  private boolean isMatcher(Tree tree) {
    return isMatcher(trees.getTypeMirror(new TreePath(getCurrentPath(), tree)));
  }

  private static boolean isMatcher(@Nullable TypeMirror type) {
    return type instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement element
        && (element.toString().startsWith("org.hamcrest.") || isMatcher(element.getSuperclass()));
  }

  private Optional<String> constant(Tree tree) {
    if (tree instanceof LiteralTree literal) {
      return Optional.ofNullable(literal.getValue())
          .filter(String.class::isInstance)
          .map(Object::toString);
    }
    if (tree.getKind() == Tree.Kind.PLUS && tree instanceof BinaryTree sum) {
      return constant(sum.getLeftOperand())
          .flatMap(left -> constant(sum.getRightOperand()).map(left::concat));
    }
    return trees.getElement(new TreePath(getCurrentPath(), tree))
                instanceof VariableElement variable
            && variable.getConstantValue() instanceof String text
        ? Optional.of(text)
        : Optional.empty();
  }

  private @Nullable Element current() {
    return trees.getElement(getCurrentPath());
  }

  private void check(Tree tree) {
    Element element = current();
    if (element == null || isOwn(element)) {
      return;
    }
    if (element instanceof TypeElement type) {
      if (!isArray(type) && !AllowList.allows(type.toString())) {
        object(tree, "a generated test may not use " + type);
      }
    } else if (element.getEnclosingElement() instanceof TypeElement owner
        && element.getKind() != ElementKind.TYPE_PARAMETER
        && !element.getSimpleName().contentEquals("class")
        && !isArray(owner)
        && !AllowList.allows(owner.toString(), element.getSimpleName().toString())) {
      object(tree, "a generated test may not use " + owner + "." + element.getSimpleName());
    }
  }

  /** javac gives {@code length} and {@code clone} to a made-up class that is in no package. */
  private static boolean isArray(TypeElement type) {
    return type.getQualifiedName().contentEquals("Array")
        && !(type.getEnclosingElement() instanceof PackageElement);
  }

  private boolean isOwn(Element element) {
    return Stream.iterate(element, each -> each != null, Element::getEnclosingElement)
        .anyMatch(ownClasses::contains);
  }

  private void object(Tree tree, String text) {
    long end = trees.getSourcePositions().getEndPosition(unit, tree);
    long at =
        tree instanceof MemberSelectTree && end > 0
            ? end - 1
            : trees.getSourcePositions().getStartPosition(unit, tree);
    objections.add(new Objection(unit.getLineMap().getLineNumber(Math.max(0, at)), text));
  }
}
