package io.antigen.runtime.derived;

import java.util.List;

/** A reference to a generated class. */
record Defined(Class<? extends Definition> type) implements Schema {
  private static final ClassValue<Form> FORMS =
      new ClassValue<>() {
        @Override
        protected Form computeValue(Class<?> type) {
          try {
            Definition definition = (Definition) type.getConstructor().newInstance();
            return definition
                .form()
                .from(new Source(definition.name(), definition.position(), type.getName()));
          } catch (ReflectiveOperationException e) {
            throw new LinkageError("A schema's class cannot be made", e);
          }
        }
      };

  @Override
  public List<Form> forms() {
    return List.of(FORMS.get(type));
  }

  @Override
  public boolean isNullable() {
    return false;
  }
}
