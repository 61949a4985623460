package io.antigen.runtime.shortcut;

import groovy.lang.DelegatingMetaClass;
import groovy.lang.GroovyShell;
import groovy.lang.GroovySystem;
import groovy.lang.MetaClass;
import groovy.lang.MetaClassRegistry;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.codehaus.groovy.runtime.InvokerHelper;
import org.jspecify.annotations.Nullable;

/**
 * Has RestAssured 5 compile each GPath expression once. It evaluates them through a new GroovyShell
 * each time, from Groovy code, so the shell's metaclass sees every call. Later versions do not come
 * this way, and are left as they are.
 */
final class ShellPaths extends DelegatingMetaClass {
  private static final String ROOT_OF_EVERY_PATH = "restAssuredJsonRootObject";

  /** RestAssured looks for this name in error messages. */
  private static final String SCRIPT_NAME = "Script1.groovy";

  private final Map<String, Class<?>> scripts = new ConcurrentHashMap<>();

  private ShellPaths(MetaClass plain) {
    super(plain);
  }

  /** Takes effect, and gives the way to undo it. */
  static Runnable install() {
    MetaClassRegistry registry = GroovySystem.getMetaClassRegistry();
    MetaClass plain = registry.getMetaClass(GroovyShell.class);
    registry.setMetaClass(GroovyShell.class, new ShellPaths(plain));
    return () -> registry.setMetaClass(GroovyShell.class, plain);
  }

  @Override
  public @Nullable Object invokeMethod(Object shell, String method, Object[] arguments) {
    if (method.equals("evaluate")
        && arguments.length == 1
        && arguments[0] instanceof CharSequence path
        && path.toString().startsWith(ROOT_OF_EVERY_PATH)) {
      Class<?> script =
          scripts.computeIfAbsent(
              path.toString(), text -> new GroovyShell().parse(text, SCRIPT_NAME).getClass());
      return InvokerHelper.createScript(script, ((GroovyShell) shell).getContext()).run();
    }
    return super.invokeMethod(shell, method, arguments);
  }
}
