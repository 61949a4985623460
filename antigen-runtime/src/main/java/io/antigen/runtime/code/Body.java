package io.antigen.runtime.code;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** What one method's own instructions refer to. */
final class Body {
  private static final List<String> DYNAMIC =
      List.of("java/lang/reflect/", "java/lang/invoke/", "org/codehaus/groovy/");

  final String owner;
  final MethodNode method;
  final Set<Member> calls = new HashSet<>();

  /** The methods behind its lambdas and method references, which may run at any later time. */
  final Set<Member> handles = new HashSet<>();

  /** The classes that it instantiates, and the interfaces of its lambdas. */
  final Set<String> made = new HashSet<>();

  final Set<Member> reads = new HashSet<>();
  final Set<Member> writes = new HashSet<>();

  /** Static fields that it reads for more than to have RestAssured copy them. */
  final Set<Member> held = new HashSet<>();

  /** Whether it calls what only the run can tell, as reflection and Groovy's code do. */
  boolean isDynamic;

  private @Nullable Operands operands;

  Body(String owner, MethodNode method) {
    this.owner = owner;
    this.method = method;
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof FieldInsnNode field) {
        access(field);
      } else if (instruction instanceof MethodInsnNode call) {
        calls.add(Member.of(call));
        isDynamic |= DYNAMIC.stream().anyMatch(call.owner::startsWith);
      } else if (instruction instanceof InvokeDynamicInsnNode site) {
        link(site);
      } else if (instruction.getOpcode() == Opcodes.NEW) {
        made.add(((TypeInsnNode) instruction).desc);
      }
    }
  }

  private void access(FieldInsnNode access) {
    Member field = Member.of(access);
    if (access.getOpcode() == Opcodes.PUTSTATIC) {
      writes.add(field);
    } else if (access.getOpcode() == Opcodes.GETSTATIC) {
      reads.add(field);
      if (!(access.getNext() instanceof MethodInsnNode call
          && Library.copies(Member.of(call), field))) {
        held.add(field);
      }
    }
  }

  private void link(InvokeDynamicInsnNode site) {
    isDynamic |= !site.bsm.getOwner().startsWith("java/lang/");
    lambdaOf(site)
        .ifPresent(
            target -> {
              made.add(Type.getReturnType(site.desc).getInternalName());
              handles.add(Member.of(target));
              if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
                made.add(target.getOwner());
              }
            });
  }

  /** The method behind a lambda or a method reference. */
  static Optional<Handle> lambdaOf(InvokeDynamicInsnNode site) {
    return site.bsm.getOwner().endsWith("/LambdaMetafactory")
        ? Optional.of((Handle) site.bsmArgs[1])
        : Optional.empty();
  }

  Member member() {
    return new Member(owner, method.name, method.desc);
  }

  Operands operands() {
    if (operands == null) {
      operands = new Operands(this);
    }
    return operands;
  }

  /** Whether no other method can take its place. */
  boolean isBoundEarly() {
    return (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) != 0
        || method.name.startsWith("<");
  }
}
