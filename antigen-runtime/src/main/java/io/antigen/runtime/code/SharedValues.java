package io.antigen.runtime.code;

import io.antigen.runtime.suite.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The project's fields and the system properties that one test uses, with its lifecycle, extensions
 * and filters. A property counts if a constant names it.
 *
 * @param written the properties, static fields and counters that it assigns
 * @param counted the fields to which it adds
 * @param isContained whether, from its start to its end, it keeps to HTTP and plain objects
 */
public record SharedValues(
    Set<Name> read,
    Set<Name> written,
    Set<Name> counted,
    boolean isContained,
    boolean startsThreads) {
  private static final Pattern READS =
      Pattern.compile(
          "java/lang/(System\\.getProperty|Boolean\\.getBoolean|Integer\\.getInteger|Long\\.getLong)");
  private static final Set<String> WRITES = Set.of("setProperty", "clearProperty");
  private static final Set<Integer> SUMS =
      Set.of(Opcodes.IADD, Opcodes.LADD, Opcodes.DADD, Opcodes.ISUB, Opcodes.LSUB, Opcodes.DSUB);

  /** A property's name, or a field's after its class's binary name and a dot. */
  public record Name(String text, boolean isProperty) {
    public static Name ofField(String className, String field) {
      return new Name(className.replace('/', '.') + "." + field, false);
    }
  }

  public static SharedValues of(ProjectCode code, Node test) {
    Optional<TestClass> type = code.classOf(test);
    List<Member> plugIns =
        Stream.concat(
                type.stream().flatMap(TestClass::named).flatMap(code::callable),
                filters(test).flatMap(filter -> codeOf(code, filter)))
            .toList();
    Reach plugged = Reach.of(code, plugIns);
    String method = test.name().method();
    return of(
        code,
        Stream.concat(type.stream().map(known -> known.reachOf(Set.of(method))), Stream.of(plugged))
            .toList(),
        Stream.concat(type.stream().map(known -> known.reachWithin(method)), Stream.of(plugged))
            .toList());
  }

  static SharedValues of(ProjectCode code, List<Reach> all, List<Reach> within) {
    SharedValues used =
        new SharedValues(
            new HashSet<>(),
            new HashSet<>(),
            new HashSet<>(),
            within.stream().noneMatch(reach -> reach.usesMoreThanHttp() || reach.isDynamic()),
            within.stream().anyMatch(Reach::startsThreads));
    all.stream()
        .flatMap(reach -> reach.running().stream())
        .forEach(body -> used.gather(code, body));
    return used;
  }

  /** The same for a test's constructors alone, or with its classes' set-up and clean-up. */
  public static SharedValues ofSetUp(ProjectCode code, Node test, boolean withClass) {
    return code.classOf(test)
        .map(type -> type.usedBySetUp(withClass))
        .orElseGet(() -> of(code, List.of(), List.of()));
  }

  /** What RestAssured's static lists held for it. */
  private static Stream<Object> filters(Node test) {
    return test.globals().stream()
        .flatMap(settings -> settings.values().values().stream())
        .flatMap(Optional::stream)
        .<Object>flatMap(value -> value instanceof List<?> all ? all.stream() : Stream.empty())
        .filter(Objects::nonNull);
  }

  /** A lambda's class is named after the one that made it, and any of that one's may be it. */
  private static Stream<Member> codeOf(ProjectCode code, Object filter) {
    String name = Type.getInternalName(filter.getClass());
    return filter.getClass().isHidden()
        ? code.lineage(name.replaceFirst("\\$\\$Lambda.*", ""))
            .limit(1)
            .flatMap(maker -> maker.members().methods().values().stream())
            .flatMap(body -> body.handles.stream())
        : code.callable(name);
  }

  private void gather(ProjectCode code, Body body) {
    for (AbstractInsnNode instruction : body.method.instructions) {
      if (instruction instanceof FieldInsnNode access) {
        code.declaring(Member.of(access))
            .ifPresent(field -> add(Name.ofField(field.owner(), field.name()), access, body));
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

  /** Any setter of an object that is made counts as able to run, so its writes tell nothing. */
  private void add(Name field, FieldInsnNode access, Body body) {
    int opcode = access.getOpcode();
    if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD) {
      read.add(field);
      return;
    }
    boolean isStatic = opcode == Opcodes.PUTSTATIC;
    Optional<AbstractInsnNode> value =
        body.operands().source(new Operands.Use(access, isStatic ? 0 : 1));
    if (value.filter(source -> SUMS.contains(source.getOpcode())).isPresent()) {
      counted.add(field);
    }
    if (isStatic || counted.contains(field)) {
      written.add(field);
    }
  }
}
