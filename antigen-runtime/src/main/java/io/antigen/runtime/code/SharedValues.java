package io.antigen.runtime.code;

import io.antigen.runtime.suite.Node;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The project's static fields and the system properties that one test and its lifecycle use. A
 * property counts if a constant names it.
 */
public record SharedValues(Set<Name> read, Set<Name> written) {
  private static final Pattern READS =
      Pattern.compile(
          "java/lang/(System\\.getProperty|Boolean\\.getBoolean|Integer\\.getInteger|Long\\.getLong)");
  private static final Set<String> ONLY_LOOKS =
      Set.of("get", "forEach", "iterator", "stream", "size", "isEmpty");
  private static final Set<String> WRITES = Set.of("setProperty", "clearProperty");

  /** A property's name, or a field's after its class's binary name and a dot. */
  public record Name(String text, boolean isProperty) {}

  public static SharedValues of(ProjectCode code, Node test) {
    SharedValues used = new SharedValues(new HashSet<>(), new HashSet<>());
    code.classOf(test)
        .ifPresent(
            type ->
                type.reachOf(Set.of(test.name().method()))
                    .running()
                    .forEach(body -> used.gather(code, body)));
    return used;
  }

  private void gather(ProjectCode code, Body body) {
    for (AbstractInsnNode instruction : body.method.instructions) {
      if (instruction instanceof FieldInsnNode access
          && (access.getOpcode() == Opcodes.GETSTATIC || access.getOpcode() == Opcodes.PUTSTATIC)) {
        code.declaring(new Member(access.owner, access.name, access.desc))
            .map(field -> new Name(field.owner().replace('/', '.') + "." + field.name(), false))
            .ifPresent((mayWrite(body, access) ? written : read)::add);
      } else if (instruction instanceof MethodInsnNode call
          && call.owner.startsWith("java/lang/")) {
        boolean writes = call.owner.equals("java/lang/System") && WRITES.contains(call.name);
        if (writes || READS.matcher(call.owner + "." + call.name).matches()) {
          body.operands()
              .first(call)
              .map(name -> new Name(name, true))
              .ifPresent((writes ? written : read)::add);
        }
      }
    }
  }

  private static boolean mayWrite(Body body, FieldInsnNode access) {
    return access.getOpcode() == Opcodes.PUTSTATIC
        || (access.desc.matches("Ljava/util/(List|.*/AtomicBoolean);")
            && !body.operands().usesOf(access).stream()
                .allMatch(
                    use ->
                        use.position() == 0
                            && use.user() instanceof MethodInsnNode call
                            && ONLY_LOOKS.contains(call.name)));
  }
}
