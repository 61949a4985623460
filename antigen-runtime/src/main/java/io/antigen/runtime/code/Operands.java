package io.antigen.runtime.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Where each value in one method comes from, and what uses it. Variables and casts are seen
 * through.
 */
final class Operands {
  /** {@code position} counts an instruction's operands from 0. A call's receiver is its first. */
  record Use(AbstractInsnNode user, int position) {}

  private final Map<Use, Set<AbstractInsnNode>> sources = new HashMap<>();
  private final List<AbstractInsnNode> parameters = new ArrayList<>();

  /** Of a method that cannot be followed, nothing is known. */
  Operands(Body body) {
    try {
      new Analyzer<>(new Tracer()).analyze(body.owner, body.method);
    } catch (AnalyzerException unusual) {
      sources.clear();
    }
  }

  List<Use> usesOf(AbstractInsnNode source) {
    return sources.entrySet().stream()
        .filter(use -> use.getValue().contains(source))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** What stands for a parameter as a source. */
  AbstractInsnNode parameter(int position) {
    return position < parameters.size() ? parameters.get(position) : new InsnNode(Opcodes.NOP);
  }

  /** A call's first argument, if it is a constant text. */
  Optional<String> first(MethodInsnNode call) {
    return text(new Use(call, call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1));
  }

  /** The first argument, and each further path of {@code body(path, matcher, path, matcher)}. */
  Optional<List<String>> paths(MethodInsnNode call) {
    List<Optional<String>> paths = new ArrayList<>(List.of(first(call)));
    if (call.desc.contains("[Ljava/lang/Object;)")) {
      Optional<AbstractInsnNode> array =
          source(new Use(call, Type.getArgumentCount(call.desc)))
              .filter(source -> source.getOpcode() == Opcodes.ANEWARRAY);
      if (array.isEmpty()) {
        return Optional.empty();
      }
      for (Use use : usesOf(array.get())) {
        boolean fillsIt = use.user().getOpcode() == Opcodes.AASTORE && use.position() == 0;
        if (!fillsIt && !use.user().equals(call)) {
          return Optional.empty();
        }
        if (fillsIt && !isOdd(source(new Use(use.user(), 1)))) {
          paths.add(text(new Use(use.user(), 2)));
        }
      }
    }
    return paths.stream().allMatch(Optional::isPresent)
        ? Optional.of(paths.stream().map(Optional::orElseThrow).toList())
        : Optional.empty();
  }

  private static boolean isOdd(Optional<AbstractInsnNode> index) {
    return index
        .filter(
            number ->
                number instanceof IntInsnNode pushed
                    ? pushed.operand % 2 == 1
                    : List.of(Opcodes.ICONST_1, Opcodes.ICONST_3, Opcodes.ICONST_5)
                        .contains(number.getOpcode()))
        .isPresent();
  }

  private Optional<String> text(Use use) {
    return source(use)
        .map(
            source ->
                source instanceof LdcInsnNode constant && constant.cst instanceof String text
                    ? text
                    : null);
  }

  /** The one instruction that gives an operand. */
  Optional<AbstractInsnNode> source(Use use) {
    return Optional.ofNullable(sources.get(use))
        .filter(all -> all.size() == 1)
        .map(all -> all.iterator().next());
  }

  private final class Tracer extends SourceInterpreter {
    Tracer() {
      super(Opcodes.ASM9);
    }

    private void note(AbstractInsnNode user, List<? extends SourceValue> operands) {
      for (int i = 0; i < operands.size(); i++) {
        sources
            .computeIfAbsent(new Use(user, i), use -> new HashSet<>())
            .addAll(operands.get(i).insns);
      }
    }

    @Override
    public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
      AbstractInsnNode standIn = new InsnNode(Opcodes.NOP);
      parameters.add(standIn);
      return new SourceValue(type.getSize(), standIn);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode copy, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode user, SourceValue value) {
      if (user.getOpcode() == Opcodes.CHECKCAST) {
        return value;
      }
      note(user, List.of(value));
      return super.unaryOperation(user, value);
    }

    @Override
    public SourceValue binaryOperation(
        AbstractInsnNode user, SourceValue first, SourceValue second) {
      note(user, List.of(first, second));
      return super.binaryOperation(user, first, second);
    }

    @Override
    public SourceValue ternaryOperation(
        AbstractInsnNode user, SourceValue first, SourceValue second, SourceValue third) {
      note(user, List.of(first, second, third));
      return super.ternaryOperation(user, first, second, third);
    }

    @Override
    public SourceValue naryOperation(AbstractInsnNode user, List<? extends SourceValue> values) {
      note(user, values);
      return super.naryOperation(user, values);
    }
  }
}
