package io.antigen.runtime.code;

import java.util.HashSet;
import java.util.Set;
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

  Body(String owner, MethodNode method) {
    this.owner = owner;
    this.method = method;
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof FieldInsnNode field) {
        access(field);
      } else if (instruction instanceof MethodInsnNode call) {
        calls.add(Member.of(call));
        isDynamic |= call.owner.matches("java/lang/(reflect|invoke)/.*|org/codehaus/groovy/.*");
      } else if (instruction instanceof InvokeDynamicInsnNode site) {
        link(site);
      } else if (instruction.getOpcode() == Opcodes.NEW) {
        made.add(((TypeInsnNode) instruction).desc);
      }
    }
  }

  private void access(FieldInsnNode access) {
    Member field = new Member(access.owner, access.name, access.desc);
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
    if (site.bsm.getOwner().endsWith("/LambdaMetafactory")) {
      made.add(Type.getReturnType(site.desc).getInternalName());
      Handle target = (Handle) site.bsmArgs[1];
      handles.add(new Member(target.getOwner(), target.getName(), target.getDesc()));
      if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
        made.add(target.getOwner());
      }
    }
  }

  /** Whether no other method can take its place. */
  boolean isBoundEarly() {
    return (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) != 0
        || method.name.startsWith("<");
  }
}
