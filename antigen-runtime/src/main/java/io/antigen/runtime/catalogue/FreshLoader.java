package io.antigen.runtime.catalogue;

import java.io.IOException;
import java.io.InputStream;

/**
 * Loads the generated classes as they are now. Gradle loads every compiled class before the run
 * starts, so the tests' own loader may hold those that a recompilation has since replaced.
 */
final class FreshLoader extends ClassLoader {
  FreshLoader() {
    super(FreshLoader.class.getClassLoader());
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (!name.startsWith(Catalogue.PACKAGE + ".")) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : findClass(name);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (file == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = file.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
