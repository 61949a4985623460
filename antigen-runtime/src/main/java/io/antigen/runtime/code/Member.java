package io.antigen.runtime.code;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A field or a method, as a class file names it. {@code owner} has slashes. */
record Member(String owner, String name, String descriptor) {
  static Member of(MethodInsnNode call) {
    return new Member(call.owner, call.name, call.desc);
  }

  static Member of(FieldInsnNode access) {
    return new Member(access.owner, access.name, access.desc);
  }

  static Member of(Executable code) {
    String owner = Type.getInternalName(code.getDeclaringClass());
    return code instanceof Method method
        ? new Member(owner, method.getName(), Type.getMethodDescriptor(method))
        : new Member(owner, "<init>", Type.getConstructorDescriptor((Constructor<?>) code));
  }

  static Member of(Handle handle) {
    return new Member(handle.getOwner(), handle.getName(), handle.getDesc());
  }

  /** Such as {@code java/lang/String.length()I}. */
  String text() {
    return owner + "." + name + descriptor;
  }

  Member in(String other) {
    return new Member(other, name, descriptor);
  }
}
