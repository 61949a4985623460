package io.antigen.runtime.shortcut;

import groovy.lang.Binding;
import groovy.lang.DelegatingMetaClass;
import groovy.lang.GroovyObject;
import groovy.lang.MetaClass;
import groovy.lang.Script;
import groovyjarjarasm.asm.ClassWriter;
import groovyjarjarasm.asm.MethodVisitor;
import groovyjarjarasm.asm.Opcodes;
import groovyjarjarasm.asm.Type;
import org.codehaus.groovy.runtime.InvokerHelper;
import org.jspecify.annotations.Nullable;

/**
 * Runs a script that was compiled before. Groovy insists on a new class from each compilation, so
 * it gets an empty subclass of this one. That is no Script, as each of those costs a metaclass.
 */
public class PathStub implements GroovyObject {
  private static final ThreadLocal<Class<? extends Script>> NEXT = new ThreadLocal<>();

  private static final MetaClass RUNS_THE_SCRIPT =
      new DelegatingMetaClass(PathStub.class) {
        @Override
        public @Nullable Object invokeMethod(Object stub, String method, Object[] arguments) {
          return ((PathStub) stub).script.run();
        }
      };

  private final Script script;

  protected PathStub(Binding binding) {
    script = InvokerHelper.createScript(NEXT.get(), binding);
  }

  /** Says what the calling thread's next stub is to run. */
  static void standFor(Class<? extends Script> script) {
    NEXT.set(script);
  }

  static ClassWriter subclass(String name) {
    String parent = Type.getInternalName(PathStub.class);
    String takesBinding = Type.getMethodDescriptor(Type.VOID_TYPE, Type.getType(Binding.class));
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, parent, null);
    MethodVisitor constructor =
        writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", takesBinding, null, null);
    constructor.visitVarInsn(Opcodes.ALOAD, 0);
    constructor.visitVarInsn(Opcodes.ALOAD, 1);
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, parent, "<init>", takesBinding, false);
    constructor.visitInsn(Opcodes.RETURN);
    constructor.visitMaxs(2, 2);
    return writer;
  }

  @Override
  public MetaClass getMetaClass() {
    return RUNS_THE_SCRIPT;
  }

  @Override
  public void setMetaClass(MetaClass metaClass) {
    throw new UnsupportedOperationException();
  }
}
