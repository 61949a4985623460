package io.antigen.runtime.statics;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;

/** Tells whether a static field can be read without running its class's initialiser. */
final class Initialisation {
  private Initialisation() {}

  /** No JDK has a public way to ask. Unsafe's is gone since JDK 22, which brought lazy handles. */
  static boolean isDone(Field field) {
    Class<?> type = field.getDeclaringClass();
    try {
      if (Runtime.version().feature() >= 22) {
        return !MethodHandles.privateLookupIn(type, MethodHandles.lookup())
            .unreflectVarHandle(field)
            .getClass()
            .getSimpleName()
            .equals("LazyInitializingVarHandle");
      }
      Class<?> unsafe = Class.forName("sun.misc.Unsafe");
      Field instance = unsafe.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return Boolean.FALSE.equals(
          unsafe.getMethod("shouldBeInitialized", Class.class).invoke(instance.get(null), type));
    } catch (ReflectiveOperationException cannotTell) {
      return false;
    }
  }
}
