package io.antigen.runtime.code;

import io.antigen.runtime.suite.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * How one test and its lifecycle use the project's fields and the system properties. A property
 * counts if a constant names it.
 */
public final class SharedValues {
  private static final Pattern READS =
      Pattern.compile(
          "java/lang/(System\\.getProperty|Boolean\\.getBoolean|Integer\\.getInteger|Long\\.getLong)");
  private static final Set<String> WRITES = Set.of("setProperty", "clearProperty");
  private static final Pattern CHANGES_A_CONTAINER =
      Pattern.compile(
          "(add|put|remove|retain|replace|compute|offer|poll|set|compareAnd|getAnd).*|merge|push|pop|clear|updateAndGet");

  /** A property's name, or a field's after its class's binary name and a dot. */
  public record Name(String text, boolean isProperty) {
    public static Name ofField(String className, String field) {
      return new Name(className.replace('/', '.') + "." + field, false);
    }
  }

  public enum Use {
    /** It never writes it. */
    READ,
    /** It reads and writes it, so a replay finds what the run before left. */
    KEPT,
    /** It makes its own, or an earlier value might have it set something up again. */
    OWN
  }

  private record Access(Name name, Body body, boolean reads, boolean writes) {}

  private final ProjectCode code;
  private final Optional<TestClass> type;
  private final Reach reach;
  private final Map<Name, List<Access>> own;
  private final Map<Name, List<Access>> plugged;
  private final Map<Name, Use> uses = new HashMap<>();

  public SharedValues(ProjectCode code, Node test) {
    this.code = code;
    type = code.classOf(test);
    reach =
        type.map(known -> known.reachOf(Set.of(test.name().method())))
            .orElseGet(() -> Reach.of(code, List.of()));
    own = accesses(reach);
    Stream<String> plugIns = Stream.concat(type.stream().flatMap(TestClass::named), filters(test));
    plugged = accesses(Reach.of(code, plugIns.flatMap(code::callable).toList()));
  }

  /** The classes of what RestAssured's static lists held for it. */
  private static Stream<String> filters(Node test) {
    return test.globals().stream()
        .flatMap(settings -> settings.values().values().stream())
        .flatMap(Optional::stream)
        .flatMap(value -> value instanceof List<?> all ? all.stream() : Stream.empty())
        .filter(Objects::nonNull)
        .map(filter -> Type.getInternalName(filter.getClass()));
  }

  /** Those that it uses, or that one of its extensions or filters does. */
  public Set<Name> names() {
    return Stream.concat(own.keySet().stream(), plugged.keySet().stream())
        .collect(Collectors.toSet());
  }

  public Use useOf(Name name) {
    return uses.computeIfAbsent(name, this::findUse);
  }

  private Use findUse(Name name) {
    List<Access> accesses = own.getOrDefault(name, plugged.getOrDefault(name, List.of()));
    if (accesses.stream().noneMatch(Access::writes)) {
      return Use.READ;
    }
    boolean isKept =
        accesses.stream().anyMatch(Access::reads)
            && !isWrittenBySetUp(name)
            && accesses.stream().map(Access::body).distinct().allMatch(this::isHarmless);
    return isKept ? Use.KEPT : Use.OWN;
  }

  private boolean isWrittenBySetUp(Name name) {
    return type.stream()
        .flatMap(known -> accesses(known.reachOfSetUp()).getOrDefault(name, List.of()).stream())
        .anyMatch(Access::writes);
  }

  /** Whether it starts nothing when it finds a value unset. Of a yes or no, its caller may. */
  private boolean isHarmless(Body body) {
    Reach effects =
        body.method.desc.endsWith(")Z") ? reach : Reach.of(code, List.of(body.member()));
    return !effects.reachesOut() && !effects.isDynamic();
  }

  private Map<Name, List<Access>> accesses(Reach within) {
    List<Access> found = new ArrayList<>();
    for (Body body : within.running()) {
      for (AbstractInsnNode instruction : body.method.instructions) {
        if (instruction instanceof FieldInsnNode field) {
          access(body, field).ifPresent(found::add);
        } else if (instruction instanceof MethodInsnNode call
            && call.owner.startsWith("java/lang/")) {
          access(body, call).ifPresent(found::add);
        }
      }
    }
    return found.stream().collect(Collectors.groupingBy(Access::name));
  }

  private Optional<Access> access(Body body, FieldInsnNode field) {
    int opcode = field.getOpcode();
    boolean reads = opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD;
    boolean fillsNewObject = opcode == Opcodes.PUTFIELD && body.method.name.equals("<init>");
    return code.declaring(Member.of(field))
        .filter(declared -> !fillsNewObject)
        .map(declared -> Name.ofField(declared.owner(), field.name))
        .map(name -> new Access(name, body, reads, !reads || changesContents(body, field)));
  }

  private static Optional<Access> access(Body body, MethodInsnNode call) {
    boolean writes = call.owner.equals("java/lang/System") && WRITES.contains(call.name);
    return writes || READS.matcher(call.owner + "." + call.name).matches()
        ? body.operands()
            .first(call)
            .map(name -> new Access(new Name(name, true), body, !writes, writes))
        : Optional.empty();
  }

  private static boolean changesContents(Body body, FieldInsnNode read) {
    return Library.isContainer(read.desc)
        && body.operands().usesOf(read).stream()
            .anyMatch(
                use ->
                    use.position() == 0
                        && use.user() instanceof MethodInsnNode call
                        && CHANGES_A_CONTAINER.matcher(call.name).matches());
  }
}
