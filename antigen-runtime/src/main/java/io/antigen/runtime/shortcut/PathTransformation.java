package io.antigen.runtime.shortcut;

import groovy.transform.CompilationUnitAware;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.codehaus.groovy.ast.ASTNode;
import org.codehaus.groovy.ast.ClassNode;
import org.codehaus.groovy.control.CompilationUnit;
import org.codehaus.groovy.control.CompilePhase;
import org.codehaus.groovy.control.Phases;
import org.codehaus.groovy.control.SourceUnit;
import org.codehaus.groovy.control.io.StringReaderSource;
import org.codehaus.groovy.runtime.IOGroovyMethods;
import org.codehaus.groovy.transform.ASTTransformation;
import org.codehaus.groovy.transform.GroovyASTTransformation;

/** Ends a path's compilation before it begins, with a {@link PathStub} as its result. */
@GroovyASTTransformation(phase = CompilePhase.CONVERSION)
public final class PathTransformation implements ASTTransformation, CompilationUnitAware {
  @Override
  public void setCompilationUnit(CompilationUnit unit) {
    unit.setProgressCallback((initialised, phase) -> cutShort(unit));
  }

  private static void cutShort(CompilationUnit unit) {
    SourceUnit source = unit.iterator().next();
    try {
      LoaderPaths paths = (LoaderPaths) unit.getClassLoader().getParent();
      PathStub.standFor(
          paths.script(IOGroovyMethods.getText(source.getSource().getReader()), source.getName()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // The class loader asks the syntax tree which class is the script.
    source.setSource(new StringReaderSource("", unit.getConfiguration()));
    source.parse();
    ClassNode script = source.buildAST().getClasses().get(0);
    unit.getClassgenCallback().call(PathStub.subclass(script.getName()), script);
    unit.gotoPhase(Phases.CLASS_GENERATION);
  }

  @Override
  public void visit(ASTNode[] nodes, SourceUnit source) {}
}
