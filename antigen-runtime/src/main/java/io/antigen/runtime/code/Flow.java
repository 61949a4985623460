package io.antigen.runtime.code;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Follows a body from where code takes it as text, through Jackson's tree, to where it is used. Any
 * use but a step down by a constant key sees all that lies below.
 */
final class Flow {
  private static final Pattern PARSES =
      Pattern.compile(
          ".*/jackson/databind/(json/Json|Object)Mapper\\.readTree\\((Ljava/lang/String;|\\[B)\\).*");
  private static final Pattern STEPS =
      Pattern.compile(
          ".*/jackson/databind/JsonNode\\.(get|path|required|has|hasNonNull|at)\\((Ljava/lang/String;|I)\\).*");

  /** A loop can step down for ever. */
  private static final int DEEPEST = 8;

  /**
   * The body or a part of it, as one instruction or parameter gives it.
   *
   * @param isQuoted whether it stands within a longer text
   */
  private record Value(Body body, AbstractInsnNode source, List<String> keys, boolean isQuoted) {
    Value at(Body other, AbstractInsnNode next) {
      return new Value(other, next, keys, isQuoted);
    }
  }

  private final Reach reach;
  private final Set<List<String>> seen;
  private final Set<Value> followed = new HashSet<>();

  /** Adds to {@code seen} the keys that lead to each part that is used. */
  Flow(Reach reach, Set<List<String>> seen) {
    this.reach = reach;
    this.seen = seen;
  }

  /** Follows the whole body that a call gives. */
  void from(Body body, MethodInsnNode call) {
    follow(new Value(body, call, List.of(), false));
  }

  private void follow(Value value) {
    if (followed.add(value)) {
      List<Operands.Use> uses = value.body().operands().usesOf(value.source());
      if (uses.isEmpty()
          || value.keys().size() > DEEPEST
          || !uses.stream().allMatch(use -> passesOn(value, use))) {
        seen.add(value.keys());
      }
    }
  }

  /** Whether a use does no more than hand the value, or a part of it, to what is then followed. */
  private boolean passesOn(Value value, Operands.Use use) {
    if (use.user().getOpcode() == Opcodes.ARETURN) {
      return isReturned(value);
    }
    if (use.user() instanceof InvokeDynamicInsnNode site) {
      if (site.bsm.getOwner().endsWith("/StringConcatFactory")) {
        follow(new Value(value.body(), site, value.keys(), true));
        return true;
      }
      return Body.lambdaOf(site)
          .filter(lambda -> isPassed(value, Member.of(lambda), use.position()))
          .isPresent();
    }
    if (!(use.user() instanceof MethodInsnNode call)) {
      return false;
    }
    String called = Member.of(call).text();
    if (PARSES.matcher(called).matches() && !value.isQuoted()) {
      follow(value.at(value.body(), call));
      return true;
    }
    return (use.position() == 0 && STEPS.matcher(called).matches())
        ? stepsDown(value, call)
        : isOnlyShown(value.body(), call, use.position())
            || isPassed(value, Member.of(call), use.position());
  }

  /**
   * Whether it goes to the console, or is the message of an assertion. JUnit's take no other
   * String.
   */
  private static boolean isOnlyShown(Body body, MethodInsnNode call, int position) {
    return call.owner.equals("org/junit/jupiter/api/Assertions")
        ? Type.getArgumentTypes(call.desc)[position].getClassName().equals("java.lang.String")
        : call.owner.equals("java/io/PrintStream")
            && body.operands()
                .source(new Operands.Use(call, 0))
                .filter(
                    stream ->
                        stream instanceof FieldInsnNode field
                            && field.owner.equals("java/lang/System"))
                .isPresent();
  }

  private boolean stepsDown(Value value, MethodInsnNode step) {
    Optional<List<String>> further =
        step.desc.startsWith("(I")
            ? Optional.of(List.of())
            : value
                .body()
                .operands()
                .first(step)
                .flatMap(key -> step.name.equals("at") ? keysOf(key) : Optional.of(List.of(key)));
    further.ifPresent(
        keys ->
            follow(
                new Value(
                    value.body(),
                    step,
                    Stream.concat(value.keys().stream(), keys.stream()).toList(),
                    false)));
    return further.isPresent();
  }

  /** A number in a pointer may be an index or a key, so only words are followed. */
  private static Optional<List<String>> keysOf(String pointer) {
    return pointer.matches("(/[A-Za-z_][\\w-]*+)++")
        ? Optional.of(List.of(pointer.substring(1).split("/", -1)))
        : Optional.empty();
  }

  private boolean isPassed(Value value, Member called, int position) {
    if (reach.code().declaring(called).isEmpty()) {
      return false;
    }
    // An abstract method has no uses, so it sees everything, as a lambda that stands for it may.
    reach
        .code()
        .targets(called)
        .forEach(target -> follow(value.at(target, target.operands().parameter(position))));
    return true;
  }

  private boolean isReturned(Value value) {
    Body method = value.body();
    Predicate<Member> leadsHere = called -> reach.code().targets(called).anyMatch(method::equals);
    boolean mayOverrideALibrarys =
        !method.isBoundEarly()
            && (method.method.name.equals("toString")
                || reach
                    .code()
                    .libraryOwners(new Member(method.owner, "", ""))
                    .anyMatch(parent -> !parent.owner().equals("java/lang/Object")));
    if (mayOverrideALibrarys
        || reach.roots().stream().anyMatch(leadsHere)
        || reach.all().flatMap(body -> body.handles.stream()).anyMatch(leadsHere)) {
      return false;
    }
    reach
        .all()
        .flatMap(
            caller ->
                Arrays.stream(caller.method.instructions.toArray())
                    .filter(
                        each ->
                            each instanceof MethodInsnNode call && leadsHere.test(Member.of(call)))
                    .map(call -> value.at(caller, call)))
        .forEach(this::follow);
    return true;
  }
}
