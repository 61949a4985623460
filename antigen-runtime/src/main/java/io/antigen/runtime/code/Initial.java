package io.antigen.runtime.code;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What a static field holds once its class is initialised. */
public enum Initial {
  /** Null, zero or false. */
  ZERO,
  /** A new collection, map or atomic, with nothing in it. */
  EMPTY,
  UNKNOWN;

  private static final List<Integer> ZEROS =
      List.of(Opcodes.ACONST_NULL, Opcodes.ICONST_0, Opcodes.LCONST_0, Opcodes.DCONST_0);

  public static Initial of(ProjectCode code, Field declared) {
    Member field =
        new Member(
            Type.getInternalName(declared.getDeclaringClass()),
            declared.getName(),
            Type.getDescriptor(declared.getType()));
    List<AbstractInsnNode> accesses =
        Reach.of(code, List.of(new Member(field.owner(), "<clinit>", "()V")))
            .all()
            .distinct()
            .flatMap(body -> Arrays.stream(body.method.instructions.toArray()))
            .filter(each -> each instanceof FieldInsnNode access && Member.of(access).equals(field))
            .toList();
    if (accesses.isEmpty()) {
      return ZERO;
    }
    if (accesses.size() > 1 || accesses.get(0).getOpcode() != Opcodes.PUTSTATIC) {
      return UNKNOWN;
    }
    AbstractInsnNode value = accesses.get(0).getPrevious();
    if (value instanceof MethodInsnNode made
        && made.owner.startsWith("java/util/")
        && made.name.equals("<init>")) {
      boolean isEmpty =
          made.desc.equals("()V") || (made.desc.equals("(Z)V") && isZero(made.getPrevious()));
      return isEmpty ? EMPTY : UNKNOWN;
    }
    return isZero(value) ? ZERO : UNKNOWN;
  }

  /** Where branches join there is a label, so a constant that comes just before is the value. */
  private static boolean isZero(@Nullable AbstractInsnNode value) {
    return value != null && ZEROS.contains(value.getOpcode());
  }
}
