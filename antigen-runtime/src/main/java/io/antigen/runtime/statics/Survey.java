package io.antigen.runtime.statics;

import io.antigen.runtime.code.SharedValues.Name;
import io.antigen.runtime.code.Stateful;
import io.antigen.runtime.suite.Slot;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the project's static fields, what they lead to, and the system properties. */
final class Survey {
  record Place(Name name, Slot slot) {}

  private final List<Stateful> classes;
  private final Anatomy anatomy;
  private final Set<ClassLoader> loaders = new HashSet<>();

  /** The fields of each class that has not been initialised. */
  private final List<List<Field>> waiting = new ArrayList<>();

  private final List<Field> roots = new ArrayList<>();

  /** Every property that has ever been set. */
  private final Set<String> properties = new HashSet<>();

  Survey(List<Stateful> classes, Anatomy anatomy) {
    this.classes = classes;
    this.anatomy = anatomy;
  }

  /** Takes in the project's classes as this loader has them. */
  void include(ClassLoader loader) {
    if (!loaders.add(loader)) {
      return;
    }
    for (Stateful type : classes) {
      try {
        List<Field> fields =
            Anatomy.fieldsOf(
                Class.forName(type.name(), type.isInert(), loader),
                field -> type.fields().contains(field.getName()));
        if (!fields.isEmpty()) {
          waiting.add(fields);
        }
      } catch (ClassNotFoundException | LinkageError cannotRun) {
        // Then no test has used it.
      }
    }
  }

  /** The places that there are now. */
  List<Place> places() {
    waiting.removeIf(fields -> Initialisation.isDone(fields.get(0)) && roots.addAll(fields));
    List<Place> places = new ArrayList<>();
    roots.forEach(field -> gather(new Slot.Variable(field, null), Anatomy.DEPTH, places));
    properties.addAll(System.getProperties().stringPropertyNames());
    properties.forEach(
        name -> places.add(new Place(new Name(name, true), new Slot.Property(name))));
    return places;
  }

  private void gather(Slot.Variable variable, int depth, List<Place> places) {
    Field field = variable.field();
    // A volatile one steers another thread, which would act on an earlier value.
    if (Modifier.isVolatile(field.getModifiers())) {
      return;
    }
    Name name = Name.ofField(field.getDeclaringClass().getName(), field.getName());
    if (!Modifier.isFinal(field.getModifiers())) {
      places.add(new Place(name, variable));
    }
    Object value = variable.get();
    if (value != null && Contents.isContainer(value)) {
      places.add(new Place(name, new Contents(value)));
    } else if (value != null && depth > 0) {
      anatomy.partsOf(value).forEach(part -> gather(part, depth - 1, places));
    }
  }
}
