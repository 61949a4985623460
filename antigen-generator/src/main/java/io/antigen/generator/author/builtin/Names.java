package io.antigen.generator.author.builtin;

import com.palantir.javapoet.NameAllocator;
import io.antigen.processor.data.Nouns;
import io.antigen.processor.source.Endpoint;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Java names for the spec's words, distinct within one scope. */
final class Names {
  private static final int LONGEST = 100;

  /** What a generated class inherits from Object, Data and Scenario. */
  private static final String INHERITED =
      "clone equals finalize getClass hashCode notify notifyAll toString wait yield object array decimal"
          + " letters capitals digits between find with without withLength at isSecret json request withJson"
          + " withText withForm withParts given givenOr secret withKey lacks sends signedOut once poll"
          + " removeLater removed removeWhatWasMade";

  private final NameAllocator allocator = new NameAllocator();

  private Names(String taken) {
    List.of(taken.split(" ", -1)).forEach(allocator::newName);
  }

  static Names forMethods() {
    return new Names(INHERITED);
  }

  static Names forVariables() {
    return new Names("answer body query request");
  }

  /** A new name that reads like this text. */
  String take(String text) {
    return allocator.newName(camel(text));
  }

  /** Its id, or else its method and path in words. */
  static String of(Endpoint endpoint) {
    return endpoint.id().isBlank()
        ? endpoint.toString().replaceAll("\\{([^}]*)}", " by $1 ")
        : endpoint.id();
  }

  static String camel(String text) {
    String name = pascal(text);
    return name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1);
  }

  /** In ASCII, so that it can name a file on any system. */
  static String pascal(String text) {
    String plain = Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("[^\\p{ASCII}]", "");
    String name =
        Nouns.words(plain).stream()
            .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
            .collect(Collectors.joining());
    return (name.matches("[A-Z].*") ? "" : "Item")
        + name.substring(0, Math.min(name.length(), LONGEST));
  }
}
