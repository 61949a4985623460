package io.antigen.runtime.junit;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Lets replays use a running Quarkus application. Quarkus keeps it in the engine's root context,
 * closes it with that context, and cannot start it again. So its tests are replayed as soon as the
 * last of them ends, and within the root context of the user's run.
 */
final class QuarkusApplication {
  private final Map<ClassLoader, Set<String>> classesLeft = new HashMap<>();
  private volatile @Nullable Object rootContext;

  /** The application's class loader, if this is one of its test classes. */
  static Optional<ClassLoader> loaderOf(Optional<TestSource> source) {
    return source
        .filter(ClassSource.class::isInstance)
        .map(type -> ((ClassSource) type).getJavaClass().getClassLoader())
        .filter(loader -> loader.getClass().getSimpleName().equals("QuarkusClassLoader"));
  }

  /** The user's run is about to start. */
  synchronized void watch(TestPlan plan) {
    EngineSpotter.take()
        .ifPresent(
            engine -> {
              for (TestIdentifier type :
                  plan.getChildren(
                      plan.getRoots().stream()
                          .filter(root -> root.getUniqueIdObject().equals(engine.getUniqueId()))
                          .findFirst()
                          .orElseThrow())) {
                loaderOf(type.getSource())
                    .ifPresent(
                        loader ->
                            classesLeft
                                .computeIfAbsent(loader, key -> new HashSet<>())
                                .add(type.getUniqueId()));
              }
              interceptContext(
                  engine,
                  context -> {
                    rootContext = context;
                    return context;
                  });
            });
  }

  /**
   * Something has ended or been skipped. Gives its application's loader if it was that one's last.
   */
  synchronized Optional<ClassLoader> done(TestIdentifier identifier) {
    return loaderOf(identifier.getSource())
        .filter(
            loader -> {
              Set<String> left = classesLeft.get(loader);
              return left != null && left.remove(identifier.getUniqueId()) && left.isEmpty();
            });
  }

  /** A replay is about to start. */
  void lendContext() {
    EngineSpotter.take()
        .ifPresent(
            engine ->
                interceptContext(engine, own -> Objects.requireNonNullElse(rootContext, own)));
  }

  /** Passes the context that the engine hands to each Quarkus test class through a function. */
  private static void interceptContext(TestDescriptor engine, UnaryOperator<Object> function) {
    for (TestDescriptor type : List.copyOf(engine.getChildren())) {
      engine.removeChild(type);
      engine.addChild(loaderOf(type.getSource()).isPresent() ? intercepting(type, function) : type);
    }
  }

  private static TestDescriptor intercepting(TestDescriptor type, UnaryOperator<Object> function) {
    return (TestDescriptor)
        Proxy.newProxyInstance(
            TestDescriptor.class.getClassLoader(),
            new Class<?>[] {
              TestDescriptor.class, org.junit.platform.engine.support.hierarchical.Node.class
            },
            (proxy, method, arguments) -> {
              if (method.getName().equals("prepare")) {
                arguments[0] = function.apply(arguments[0]);
              }
              try {
                return method.invoke(type, arguments);
              } catch (InvocationTargetException e) {
                throw Objects.requireNonNullElse(e.getCause(), e);
              }
            });
  }
}
