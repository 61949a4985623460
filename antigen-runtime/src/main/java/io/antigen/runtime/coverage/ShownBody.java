package io.antigen.runtime.coverage;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Secrets;
import java.util.List;

/** A body as a report shows it: with no credential, and cut short. */
final class ShownBody {
  private static final int LONGEST = 2_000;

  private final Secrets secrets;
  private final StringBuilder text = new StringBuilder();

  private ShownBody(Secrets secrets) {
    this.secrets = secrets;
  }

  /** Only JSON and forms are shown, as only there is a weak password known by its name. */
  static String of(Message message, Secrets secrets) {
    ShownBody shown = new ShownBody(secrets);
    if (message.json().isPresent()) {
      shown.json(FieldPath.ROOT, message.json().get(), "\n");
    } else if (message.isForm() && message.text().isPresent()) {
      shown.form(message.text().get());
    } else if (message.body().length > 0) {
      return "(" + message.body().length + " bytes that are not JSON)";
    }
    return shown.text.toString().strip();
  }

  private void form(String body) {
    for (String pair : body.split("&", -1)) {
      if (isFull("")) {
        return;
      }
      String[] parts = pair.replace('+', ' ').split("=", 2);
      String name = PathTemplate.decode(parts[0]);
      Json value = Json.string(parts.length == 1 ? "" : PathTemplate.decode(parts[1]));
      text.append(secrets.brief(name, 80))
          .append(" = ")
          .append(secrets.show(FieldPath.ROOT.key(name), value))
          .append('\n');
    }
  }

  private void json(FieldPath path, Json value, String newLine) {
    if (value.members().isEmpty() && value.items().isEmpty()) {
      text.append(secrets.show(path, value));
      return;
    }
    boolean isObject = value.kind() == Json.Kind.OBJECT;
    List<String> keys = List.copyOf(value.members().keySet());
    String inner = newLine + "  ";
    text.append(isObject ? '{' : '[');
    for (int i = 0; i < keys.size() + value.items().size(); i++) {
      text.append(i == 0 ? "" : ",");
      if (isFull(inner)) {
        break;
      }
      text.append(inner);
      if (isObject) {
        text.append(secrets.brief(Json.string(keys.get(i)).toString(), 80)).append(": ");
        json(path.key(keys.get(i)), requireNonNull(value.members().get(keys.get(i))), inner);
      } else {
        json(path.index(i), value.items().get(i), inner);
      }
    }
    text.append(newLine).append(isObject ? '}' : ']');
  }

  /** Whether there is no room for more, in which case the cut is marked. */
  private boolean isFull(String newLine) {
    boolean full = text.length() >= LONGEST;
    text.append(full ? newLine + "..." : "");
    return full;
  }
}
