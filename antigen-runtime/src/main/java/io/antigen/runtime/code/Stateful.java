package io.antigen.runtime.code;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/**
 * A class by its binary name, and those of its static fields that may lead to changing state.
 *
 * @param isInert whether nothing could tell if it were initialised early
 */
public record Stateful(String name, Set<String> fields, boolean isInert) {
  public static List<Stateful> in(ProjectCode code) {
    List<Stateful> found = new ArrayList<>();
    for (ClassFile type : code.all()) {
      List<FieldNode> all = type.fields();
      // Most enums are constants, and there are many.
      boolean isConstant =
          type.parents.contains("java/lang/Enum") && all.stream().noneMatch(Stateful::mayChange);
      Set<String> fields =
          all.stream()
              .filter(field -> !isConstant && Modifier.isStatic(field.access))
              .filter(
                  field -> mayChange(field) || code.has(Type.getType(field.desc).getInternalName()))
              .map(field -> field.name)
              .collect(Collectors.toSet());
      if (!fields.isEmpty()) {
        found.add(new Stateful(type.name.replace('/', '.'), fields, isInert(type)));
      }
    }
    return found;
  }

  private static boolean mayChange(FieldNode field) {
    return !Modifier.isFinal(field.access) || field.desc.startsWith("Ljava/util/");
  }

  private static boolean isInert(ClassFile type) {
    Body initialiser = type.members().methods().get(new Member(type.name, "<clinit>", "()V"));
    return type.parents.equals(List.of("java/lang/Object"))
        && (initialiser == null
            || (initialiser.reads.isEmpty()
                && initialiser.writes.stream().allMatch(field -> field.owner().equals(type.name))
                && initialiser.calls.stream().allMatch(Library::onlyMakesAContainer)));
  }
}
