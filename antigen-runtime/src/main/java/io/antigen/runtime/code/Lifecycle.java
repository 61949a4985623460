package io.antigen.runtime.code;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells whether a Jupiter class's tests leave its set-up and clean-up as they found them. */
public final class Lifecycle {
  private static final Pattern OF_THE_CLASS =
      Pattern.compile("org\\.junit\\.jupiter\\.api\\.(Before|After)All");

  /** These bring code that cannot be followed, or state that lasts as long as the class runs. */
  private static final Pattern BEYOND_PROOF =
      Pattern.compile(
          "org\\.junit\\.jupiter\\..*\\.(ExtendWith|Extensions|RegisterExtension|TestInstance|ClassTemplate|TempDir|AutoClose|ResourceLocks?|FieldSources?)");

  private final ProjectCode code;

  public Lifecycle(ProjectCode code) {
    this.code = code;
  }

  /**
   * Whether running a test many times after one set-up is proven to be the same as running the
   * set-up and the clean-up each time.
   *
   * @param classes the test's class, then those that it is nested in
   */
  public boolean isRepeatable(List<Class<?>> classes) {
    List<Class<?>> all = classes.stream().flatMap(Lifecycle::lineage).distinct().toList();
    List<Executable> methods =
        all.stream()
            .<Executable>flatMap(
                type ->
                    Stream.concat(
                        Arrays.stream(type.getDeclaredMethods()),
                        Arrays.stream(type.getDeclaredConstructors())))
            .toList();
    Stream<AnnotatedElement> parts =
        Stream.of(
                all.stream(),
                methods.stream(),
                all.stream().flatMap(type -> Arrays.stream(type.getDeclaredFields())),
                methods.stream().flatMap(method -> Arrays.stream(method.getParameters())))
            .<AnnotatedElement>flatMap(stream -> stream);
    if (parts.anyMatch(part -> has(part, BEYOND_PROOF) || hasOutsideSource(part))) {
      return false;
    }
    List<Executable> ofClass =
        methods.stream().filter(method -> has(method, OF_THE_CLASS)).toList();
    if (ofClass.isEmpty()) {
      return true;
    }

    String self = classes.get(0).getName().replace('.', '/');
    boolean hasSources =
        methods.stream().anyMatch(method -> has(method, Pattern.compile(".*\\.MethodSources?")));
    Effects setUp = Walk.of(code, self, ofClass.stream().map(ClassFile::member).toList());
    Effects tests =
        Walk.of(
            code,
            self,
            methods.stream()
                .filter(method -> !ofClass.contains(method) && isCalledByJUnit(method, hasSources))
                .map(ClassFile::member)
                .toList());
    return !setUp.isOpaque()
        && !tests.isOpaque()
        && !setUp.leavesCallback()
        && !(setUp.reachesOut() && tests.reachesOut())
        && Collections.disjoint(tests.changes(), setUp.changes())
        && Collections.disjoint(tests.changes(), setUp.reads());
  }

  private static boolean isCalledByJUnit(Executable code, boolean hasSources) {
    return !(code instanceof Method method)
        || method.getAnnotations().length > 0
        || (hasSources
            && Modifier.isStatic(method.getModifiers())
            && method.getReturnType() != void.class);
  }

  private static boolean hasOutsideSource(AnnotatedElement part) {
    return Arrays.stream(part.getDeclaredAnnotations())
        .map(Annotation::toString)
        .anyMatch(
            text ->
                text.matches(
                    "(?s)@org\\.junit\\.jupiter\\.params\\.provider\\.(ArgumentsSource.*|MethodSource.*#.*)"));
  }

  private static Stream<Class<?>> lineage(@Nullable Class<?> type) {
    return type == null || type == Object.class
        ? Stream.empty()
        : Stream.concat(
            Stream.of(type),
            Stream.concat(
                    Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
                .flatMap(Lifecycle::lineage));
  }

  /** Whether it has such an annotation, itself or through one of its annotations. */
  private static boolean has(AnnotatedElement part, Pattern annotation) {
    Set<Class<?>> seen = new HashSet<>();
    for (Deque<AnnotatedElement> todo = new ArrayDeque<>(List.of(part)); !todo.isEmpty(); ) {
      Arrays.stream(todo.pop().getDeclaredAnnotations())
          .map(Annotation::annotationType)
          .filter(seen::add)
          .forEach(todo::add);
    }
    return seen.stream().anyMatch(type -> annotation.matcher(type.getName()).matches());
  }
}
