package io.antigen.runtime.saved;

import io.antigen.runtime.saved.SavedClass.Call;
import io.antigen.runtime.saved.SavedClass.Side;
import io.antigen.runtime.saved.SavedClass.Step;
import io.antigen.runtime.suite.Failure;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Asides;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Unrecorded;
import io.antigen.runtime.traffic.Url;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds one recording from the files of its classes. */
final class Loader {
  private static final Pattern URL_PARTS = Pattern.compile("(\\w+)://([^/?]*)(.*)", Pattern.DOTALL);
  private static final DateTimeFormatter HTTP_DATE =
      DateTimeFormatter.ofPattern("EEE, dd MMM uuuu HH:mm:ss 'GMT'", Locale.ENGLISH);

  private final List<Node> nodes = new ArrayList<>();
  private final List<Exchange> exchanges = new ArrayList<>();
  private final Map<Node, Asides> asides = new HashMap<>();

  /** Adds a class. {@code exists} tells whether JUnit still finds a step of it. */
  void add(SavedClass saved, Predicate<Step> exists) {
    Node engine = add(saved.run(), null, null);
    saved.run().children().forEach(step -> addAll(step, engine, exists));
  }

  private void addAll(Step step, Node parent, Predicate<Step> exists) {
    if (exists.test(step)) {
      Node node = add(step, parent, step.method().isEmpty() ? step.testClass().orElse(null) : null);
      step.children().forEach(child -> addAll(child, node, exists));
    }
  }

  private Node add(Step step, @Nullable Node parent, @Nullable Class<?> testClass) {
    Node node =
        new Node(
            step.id(),
            parent,
            new TestName(step.className(), step.method(), step.invocation()),
            step.role(),
            testClass);
    if (step.failed() != null) {
      node.finish(new Outcome.Failed(new Failure(step.failed(), "", "")));
    } else {
      node.finish(
          step.aborted() != null ? new Outcome.Aborted(step.aborted()) : new Outcome.Passed());
    }
    nodes.add(node);
    step.exchanges().forEach(call -> exchanges.add(exchange(call, node)));
    Set<Unrecorded> unrecorded =
        step.unrecorded().stream()
            .map(missed -> new Unrecorded(url(missed.origin()), missed.why()))
            .collect(Collectors.toSet());
    asides.put(node, new Asides(0, Set.copyOf(step.refused()), unrecorded));
    return node;
  }

  private Exchange exchange(Call call, Node owner) {
    String[] line = call.request().line().split(" ", 2);
    // The other tests that it may have belonged to have copies of their own, so one stands for
    // them.
    List<Node> owners =
        call.uncertain()
            ? List.of(owner, new Node("", null, owner.name(), Node.Role.ENGINE, null))
            : List.of(owner);
    return new Exchange(
        exchanges.size(),
        owners,
        new Request(line[0], url(line[1]), message(call.request())),
        Optional.ofNullable(call.response()).map(Loader::response),
        call.nested());
  }

  private static Response response(Side side) {
    String[] line = (side.line() + " ").split(" ", 2);
    return new Response(Integer.parseInt(line[0]), line[1].strip(), message(side));
  }

  private static Url url(String text) {
    Matcher parts = URL_PARTS.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException("'" + text + "' is not a URL");
    }
    return Url.of(parts.group(1), parts.group(2), parts.group(3));
  }

  private static Message message(Side side) {
    Message empty = new Message(side.headers().stream().map(Loader::header).toList(), new byte[0]);
    if (side.base64() != null) {
      return empty.withBody(Base64.getDecoder().decode(side.base64()));
    }
    return side.text().isEmpty() ? empty : empty.withText(String.join("", side.text()));
  }

  private static Header header(String line) {
    String[] parts = line.split(": ?", 2);
    Header header = new Header(parts[0], parts[1]);
    if (!header.value().equals(Saver.FRESH)) {
      return header;
    }
    return new Header(
        header.name(),
        header.is("Date") ? HTTP_DATE.format(OffsetDateTime.now(ZoneOffset.UTC)) : "0");
  }

  Recording recording() {
    return new Recording(nodes, exchanges, asides);
  }
}
