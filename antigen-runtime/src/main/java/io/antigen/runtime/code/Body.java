package io.antigen.runtime.code;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What one method's own instructions refer to. */
final class Body extends MethodVisitor {
  final Set<Member> calls = new HashSet<>();

  /** The methods behind its lambdas and method references, which may run at any later time. */
  final Set<Member> handles = new HashSet<>();

  /** The classes that it instantiates, and the interfaces of its lambdas. */
  final Set<String> made = new HashSet<>();

  final Set<Member> reads = new HashSet<>();
  final Set<Member> writes = new HashSet<>();

  /** Static fields that it reads for more than to have RestAssured copy them. */
  final Set<Member> held = new HashSet<>();

  /** Whether it calls what only the run can tell, as Groovy's code does. */
  boolean isDynamic;

  private final Set<String> annotations;
  private @Nullable Member justRead;

  /** Its annotations are added to {@code annotations}. */
  Body(Set<String> annotations) {
    super(Opcodes.ASM9);
    this.annotations = annotations;
  }

  @Override
  public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
    if (visible) {
      annotations.add(Type.getType(descriptor).getInternalName());
    }
    return null;
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    holdWhatWasRead();
    Member field = new Member(owner, name, descriptor);
    if (opcode == Opcodes.GETSTATIC) {
      reads.add(field);
      justRead = field;
    } else if (opcode == Opcodes.PUTSTATIC) {
      writes.add(field);
    }
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    if (justRead != null && Library.copies(new Member(owner, name, descriptor), justRead)) {
      justRead = null;
    }
    holdWhatWasRead();
    calls.add(new Member(owner, name, descriptor));
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    if (opcode == Opcodes.NEW) {
      made.add(type);
    }
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    holdWhatWasRead();
    isDynamic |= !bootstrap.getOwner().startsWith("java/lang/");
    if (bootstrap.getOwner().endsWith("/LambdaMetafactory")) {
      made.add(Type.getReturnType(descriptor).getInternalName());
      Handle target = (Handle) arguments[1];
      handles.add(new Member(target.getOwner(), target.getName(), target.getDesc()));
      if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
        made.add(target.getOwner());
      }
    }
  }

  @Override
  public void visitVarInsn(int opcode, int variable) {
    holdWhatWasRead();
  }

  @Override
  public void visitInsn(int opcode) {
    holdWhatWasRead();
  }

  private void holdWhatWasRead() {
    if (justRead != null) {
      held.add(justRead);
      justRead = null;
    }
  }
}
