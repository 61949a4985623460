package io.antigen.runtime.code;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** One compiled class. */
final class ClassFile extends ClassVisitor {
  private static final int UTF8_CONSTANT = 1;

  final String name;

  /** Its superclass, then its interfaces. */
  final List<String> parents = new ArrayList<>();

  final Map<Member, Body> methods = new HashMap<>();
  final Set<Member> instanceMethods = new HashSet<>();
  final Set<Member> fields = new HashSet<>();

  /** Those of the class and of its methods that are kept at run time. */
  final Set<String> annotations = new HashSet<>();

  /** Every name and text in it. */
  final List<String> constants = new ArrayList<>();

  /**
   * @throws IllegalArgumentException if it is from a Java that is too new to be read
   */
  ClassFile(byte[] bytes) throws IOException {
    super(Opcodes.ASM9);
    ClassReader reader = new ClassReader(bytes);
    name = reader.getClassName();
    Stream.ofNullable(reader.getSuperName()).forEach(parents::add);
    parents.addAll(List.of(reader.getInterfaces()));
    for (int i = 1; i < reader.getItemCount(); i++) {
      int at = reader.getItem(i);
      if (at > 0 && bytes[at - 1] == UTF8_CONSTANT) {
        constants.add(
            new DataInputStream(new ByteArrayInputStream(bytes, at, bytes.length - at)).readUTF());
      }
    }
    reader.accept(this, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
  }

  /** The top-level class that a class is, or is within. */
  static String outermost(String name) {
    return name.replaceFirst("\\$.*", "");
  }

  @Override
  public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
    return new Body(annotations).visitAnnotation(descriptor, visible);
  }

  @Override
  public @Nullable FieldVisitor visitField(
      int access,
      String field,
      String descriptor,
      @Nullable String signature,
      @Nullable Object value) {
    fields.add(new Member(name, field, descriptor));
    return null;
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String method,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    Member member = new Member(name, method, descriptor);
    if ((access & Opcodes.ACC_STATIC) == 0) {
      instanceMethods.add(member);
    }
    return methods.computeIfAbsent(member, key -> new Body(annotations));
  }

  /** A method or a constructor, as class files name it. */
  static Member member(java.lang.reflect.Executable code) {
    String owner = Type.getInternalName(code.getDeclaringClass());
    return code instanceof java.lang.reflect.Method method
        ? new Member(owner, method.getName(), Type.getMethodDescriptor(method))
        : new Member(
            owner,
            "<init>",
            Type.getConstructorDescriptor((java.lang.reflect.Constructor<?>) code));
  }
}
