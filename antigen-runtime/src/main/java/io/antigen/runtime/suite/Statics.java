package io.antigen.runtime.suite;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The project's static fields and the system properties, as each test left them. Without them, a
 * check that a late test switches on would catch faults for the earlier ones.
 */
public final class Statics {
  /** Values and checks. An older server or client in a field would be one that has been closed. */
  private static final Pattern PLAIN =
      Pattern.compile(
          "[a-z]+|java\\.lang\\.(String|Boolean|Character|Integer|Long|Double|Runnable)|(java\\.(time|math|util\\.(function|regex))|io\\.restassured|org\\.hamcrest)\\..*"
              + "|java\\.util\\.(Optional|Locale|Comparator|concurrent\\.atomic\\.Atomic(Boolean|Reference))");

  @SuppressWarnings("UnusedVariable")
  private static final Properties SYSTEM_PROPERTIES = System.getProperties();

  private final Supplier<List<String>> classNames;
  private final Set<ClassLoader> loaders = new HashSet<>();
  private final List<Field> fields = new ArrayList<>(fieldsOf(Statics.class));

  /** The fields of the classes that have not been initialised, which reading one would do. */
  private final List<List<Field>> waiting = new ArrayList<>();

  /** Of a test, all that it left. Of anything else, what its clean-up changed. */
  private final Map<Node, Globals> left = new HashMap<>();

  private Globals latest = Globals.NONE;

  /** {@code classNames} gives the project's classes that have static state. */
  public Statics(Supplier<List<String>> classNames) {
    this.classNames = classNames;
  }

  /** A node has ended. Only the first time counts. */
  public synchronized void note(Node ended) {
    if (left.containsKey(ended)) {
      return;
    }
    ended
        .topClass()
        .testClass()
        .map(Class::getClassLoader)
        .filter(loaders::add)
        .ifPresent(this::find);
    waiting.removeIf(own -> isInitialised(own.get(0)) && fields.addAll(own));
    Globals changes = now().unlike(latest);
    latest = latest.plus(changes);
    left.put(ended, ended.role() == Node.Role.TEST ? latest : changes);
  }

  public synchronized Globals now() {
    return Globals.of(fields);
  }

  /** What a test and its class's clean-up left, where later tests have changed it. */
  public synchronized Globals changedAfter(Node test) {
    return test.lineage().stream()
        .filter(node -> node.role() != Node.Role.ENGINE)
        .map(node -> left.getOrDefault(node, Globals.NONE))
        .reduce(Globals.NONE, Globals::plus)
        .unlike(latest);
  }

  private void find(ClassLoader loader) {
    for (String name : classNames.get()) {
      try {
        Optional.of(fieldsOf(Class.forName(name, false, loader)))
            .filter(own -> !own.isEmpty())
            .ifPresent(waiting::add);
      } catch (ClassNotFoundException | LinkageError cannotRun) {
        // Then no test has used it.
      }
    }
  }

  private static List<Field> fieldsOf(Class<?> type) {
    return Arrays.stream(type.getDeclaredFields())
        .filter(field -> Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
        .filter(field -> canChange(field) && field.trySetAccessible())
        .toList();
  }

  private static boolean canChange(Field field) {
    Class<?> type = field.getType();
    boolean isPlain = PLAIN.matcher(type.getName()).matches();
    if (type.getName().startsWith("java.util.")
        && (Collection.class.isAssignableFrom(type)
            || Map.class.isAssignableFrom(type)
            || (isPlain && type.getName().contains("Atomic")))) {
      return true;
    }
    return !Modifier.isFinal(field.getModifiers()) && (isPlain || type.isEnum() || type.isRecord());
  }

  /** No JDK has a public way to ask. The first is gone since JDK 22, which brought the second. */
  private static boolean isInitialised(Field field) {
    try {
      if (Runtime.version().feature() >= 22) {
        return !MethodHandles.privateLookupIn(field.getDeclaringClass(), MethodHandles.lookup())
            .unreflectVarHandle(field)
            .getClass()
            .getSimpleName()
            .equals("LazyInitializingVarHandle");
      }
      Class<?> unsafe = Class.forName("sun.misc.Unsafe");
      Field instance = unsafe.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return Boolean.FALSE.equals(
          unsafe
              .getMethod("shouldBeInitialized", Class.class)
              .invoke(instance.get(null), field.getDeclaringClass()));
    } catch (ReflectiveOperationException cannotTell) {
      return false;
    }
  }
}
