package io.antigen.runtime.json;

import io.antigen.runtime.json.FieldPath.Step;
import io.antigen.runtime.json.Json.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A change to one place in a document.
 *
 * @param value the new value, or null to remove an object's member
 */
public record Edit(FieldPath path, @Nullable Json value) {
  private record Splice(int start, int end, String text) {}

  /**
   * Makes the edits in the document that {@code root} was read from, and leaves every other
   * character as it was. An edit within another is dropped.
   *
   * @return the new document, or nothing if an edit has no place in this one
   */
  public static Optional<Json> applyAll(Json root, List<Edit> edits) {
    List<Splice> splices = new ArrayList<>();
    for (Edit edit : edits) {
      Optional<Splice> splice = edit.splice(root);
      if (splice.isEmpty()) {
        return Optional.empty();
      }
      splices.add(splice.get());
    }
    splices.sort(Comparator.comparingInt(Splice::start));
    String document = root.document();
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Splice splice : splices) {
      if (splice.start() >= copied) {
        result.append(document, copied, splice.start()).append(splice.text());
        copied = splice.end();
      }
    }
    return Json.tryParse(result.append(document, copied, document.length()).toString());
  }

  private Optional<Splice> splice(Json root) {
    Optional<Json> old = path.find(root);
    if (value == null) {
      return old.filter(unused -> path.endsInKey()).map(Edit::removal);
    }
    return old.isPresent()
        ? Optional.of(replacement(old.get(), value.toString()))
        : insertion(root, value);
  }

  private static Splice replacement(Json old, String text) {
    return new Splice(old.span.start(), old.span.end(), text);
  }

  /** Takes the member out with the comma after it, or else the one before it. */
  private static Splice removal(Json member) {
    String document = member.document();
    int after = skipBlanks(document, member.span.end(), 1);
    if (document.charAt(after) == ',') {
      return new Splice(member.span.lead(), skipBlanks(document, after + 1, 1), "");
    }
    int before = skipBlanks(document, member.span.lead() - 1, -1);
    return new Splice(
        document.charAt(before) == ',' ? before : member.span.lead(), member.span.end(), "");
  }

  private static int skipBlanks(String document, int from, int direction) {
    int at = from;
    while (Character.isWhitespace(document.charAt(at))) {
      at += direction;
    }
    return at;
  }

  /** Adds the member to the deepest object on the way, inside any objects that are missing. */
  private Optional<Splice> insertion(Json root, Json added) {
    String text = added.toString();
    for (int depth = path.steps().size() - 1; depth >= 0; depth--) {
      Step step = path.steps().get(depth);
      if (!(step instanceof FieldPath.Key key)) {
        break;
      }
      String member = Json.string(key.name()) + ":" + text;
      text = "{" + member + "}";
      Json parent = path.prefix(depth).find(root).orElse(null);
      if (parent != null && parent.kind() == Kind.OBJECT) {
        int end = skipBlanks(root.document(), parent.span.end() - 2, -1) + 1;
        return Optional.of(
            new Splice(end, end, parent.members().isEmpty() ? member : "," + member));
      }
      if (parent != null) {
        return parent.isNull() ? Optional.of(replacement(parent, text)) : Optional.empty();
      }
    }
    return Optional.empty();
  }
}
