package io.antigen.runtime.code;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** One compiled class. Its members are read when they are first asked for. */
final class ClassFile {
  private static final int UTF8_CONSTANT = 1;

  final String name;

  /** Its superclass, then its interfaces. */
  final List<String> parents = new ArrayList<>();

  private final byte[] bytes;
  private final ClassReader reader;
  private @Nullable Members members;

  /**
   * @param annotations those of the class and of its members that are kept at run time
   */
  record Members(
      Map<Member, Body> methods,
      Set<Member> fields,
      boolean areAllFinal,
      Set<String> annotations) {}

  /**
   * @throws IllegalArgumentException if it is from a Java that is too new to be read
   */
  ClassFile(byte[] bytes) {
    this.bytes = bytes;
    reader = new ClassReader(bytes);
    name = reader.getClassName();
    Stream.ofNullable(reader.getSuperName()).forEach(parents::add);
    parents.addAll(List.of(reader.getInterfaces()));
  }

  /** Every name and text in it. */
  List<String> constants() {
    List<String> constants = new ArrayList<>();
    try {
      for (int i = 1; i < reader.getItemCount(); i++) {
        int at = reader.getItem(i);
        if (at > 0 && bytes[at - 1] == UTF8_CONSTANT) {
          constants.add(
              new DataInputStream(new ByteArrayInputStream(bytes, at, bytes.length - at))
                  .readUTF());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return constants;
  }

  /** Its fields, read without its code. */
  List<FieldNode> fields() {
    ClassNode node = new ClassNode();
    reader.accept(node, ClassReader.SKIP_CODE);
    return node.fields;
  }

  Members members() {
    if (members == null) {
      ClassNode node = new ClassNode();
      reader.accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      members =
          new Members(
              node.methods.stream()
                  .map(method -> new Body(name, method))
                  .collect(Collectors.toMap(Body::member, body -> body)),
              node.fields.stream()
                  .map(field -> new Member(name, field.name, field.desc))
                  .collect(Collectors.toSet()),
              node.fields.stream().allMatch(field -> Modifier.isFinal(field.access)),
              Stream.of(
                      Stream.of(node).map(type -> type.visibleAnnotations),
                      node.methods.stream().map(method -> method.visibleAnnotations),
                      node.fields.stream().map(field -> field.visibleAnnotations))
                  .flatMap(lists -> lists)
                  .filter(Objects::nonNull)
                  .flatMap(List::stream)
                  .map(annotation -> Type.getType(annotation.desc).getInternalName())
                  .collect(Collectors.toSet()));
    }
    return members;
  }

  /** Whether it has a field or a method of this name and descriptor. */
  boolean declares(Member member) {
    return members().methods().containsKey(member.in(name))
        || members().fields().contains(member.in(name));
  }
}
