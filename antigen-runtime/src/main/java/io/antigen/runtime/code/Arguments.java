package io.antigen.runtime.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** The constants that a method's calls are given. */
final class Arguments {
  private final Body body;
  private Frame<SourceValue> @Nullable [] frames;

  Arguments(Body body) {
    this.body = body;
  }

  /** A call's first argument, if it is a constant text. */
  Optional<String> first(MethodInsnNode call) {
    return text(call, Type.getArgumentCount(call.desc) - 1);
  }

  /** The first argument, and each further path of {@code body(path, matcher, path, matcher)}. */
  Optional<List<String>> paths(MethodInsnNode call) {
    List<Optional<String>> paths = new ArrayList<>(List.of(first(call)));
    if (call.desc.contains("[Ljava/lang/Object;)")) {
      Optional<AbstractInsnNode> array =
          source(call, 0).filter(source -> source.getOpcode() == Opcodes.ANEWARRAY);
      if (array.isEmpty()) {
        return Optional.empty();
      }
      for (AbstractInsnNode store = array.get();
          store != null && store != call;
          store = store.getNext()) {
        if (store.getOpcode() == Opcodes.AASTORE
            && source(store, 2).equals(array)
            && !isOdd(source(store, 1))) {
          paths.add(text(store, 0));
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

  private Optional<String> text(AbstractInsnNode user, int depth) {
    return source(user, depth)
        .map(
            source ->
                source instanceof LdcInsnNode constant && constant.cst instanceof String text
                    ? text
                    : null);
  }

  /**
   * A copy on the stack has the source of its original. One from a variable has none that counts.
   */
  private static final class ThroughCopies extends SourceInterpreter {
    ThroughCopies() {
      super(Opcodes.ASM9);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode copy, SourceValue value) {
      return copy.getOpcode() == Opcodes.DUP ? value : super.copyOperation(copy, value);
    }
  }

  /** The one instruction that pushed a value, counted from the top of the stack. */
  private Optional<AbstractInsnNode> source(AbstractInsnNode user, int depth) {
    try {
      if (frames == null) {
        frames = new Analyzer<>(new ThroughCopies()).analyze(body.owner, body.method);
      }
    } catch (AnalyzerException unusual) {
      return Optional.empty();
    }
    return Optional.ofNullable(frames[body.method.instructions.indexOf(user)])
        .filter(frame -> depth < frame.getStackSize())
        .map(frame -> frame.getStack(frame.getStackSize() - 1 - depth).insns)
        .filter(sources -> sources.size() == 1)
        .map(sources -> sources.iterator().next());
  }
}
