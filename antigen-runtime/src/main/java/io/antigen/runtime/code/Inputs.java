package io.antigen.runtime.code;

import io.antigen.runtime.suite.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The shared values that some tests and their lifecycle read, and never write.
 *
 * @param fields the project's static ones, each after its class's binary name and a dot
 * @param properties the system properties that they name by a constant
 */
public record Inputs(Set<String> fields, Set<String> properties) {
  private static final Pattern READS =
      Pattern.compile(
          "java/lang/(System\\.getProperty|Boolean\\.getBoolean|Integer\\.getInteger|Long\\.getLong)");
  private static final Set<String> WRITES = Set.of("setProperty", "clearProperty");

  public static Inputs of(ProjectCode code, List<Node> tests) {
    Inputs read = new Inputs(new HashSet<>(), new HashSet<>());
    Inputs written = new Inputs(new HashSet<>(), new HashSet<>());
    code.methodsOf(tests).entrySet().stream()
        .flatMap(own -> own.getKey().map(type -> type.reachOf(own.getValue())).stream())
        .flatMap(reach -> reach.running().stream())
        .distinct()
        .forEach(body -> gather(code, body, read, written));
    read.fields.removeAll(written.fields);
    read.properties.removeAll(written.properties);
    return read;
  }

  private static void gather(ProjectCode code, Body body, Inputs read, Inputs written) {
    for (AbstractInsnNode instruction : body.method.instructions) {
      if (instruction instanceof FieldInsnNode access
          && (access.getOpcode() == Opcodes.GETSTATIC || access.getOpcode() == Opcodes.PUTSTATIC)) {
        code.declaring(new Member(access.owner, access.name, access.desc))
            .map(field -> field.owner().replace('/', '.') + "." + field.name())
            .ifPresent((mayWrite(access) ? written : read).fields::add);
      } else if (instruction instanceof MethodInsnNode call
          && call.owner.startsWith("java/lang/")) {
        boolean writes = call.owner.equals("java/lang/System") && WRITES.contains(call.name);
        if (writes || READS.matcher(call.owner + "." + call.name).matches()) {
          body.operands().first(call).ifPresent((writes ? written : read).properties::add);
        }
      }
    }
  }

  private static boolean mayWrite(FieldInsnNode access) {
    return access.getOpcode() == Opcodes.PUTSTATIC
        || (access.desc.equals(ClassFile.FLAG)
            && !(access.getNext() instanceof MethodInsnNode call && call.name.equals("get")));
  }
}
