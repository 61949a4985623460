package io.antigen.runtime.saved;

import io.antigen.runtime.saved.SavedClass.Call;
import io.antigen.runtime.saved.SavedClass.Missed;
import io.antigen.runtime.saved.SavedClass.Side;
import io.antigen.runtime.saved.SavedClass.Step;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Request;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Turns one class's part of a recording into what its file holds. */
final class Saver {
  /** Stands for a header's value that is worked out anew when the file is read. */
  static final String FRESH = "(fresh)";

  private static final Pattern PIECE_END = Pattern.compile("(?<=\n)|(?<=,)(?= ?[\"{\\[])");

  private final Recording recording;
  private final Map<Node, List<Node>> children;
  private final Pseudonyms pseudonyms;

  Saver(Recording recording, Map<Node, List<Node>> children, Pseudonyms pseudonyms) {
    this.recording = recording;
    this.children = children;
    this.pseudonyms = pseudonyms;
  }

  SavedClass save(Node topClass) {
    Node engine = topClass.lineage().get(1);
    return new SavedClass(SavedClass.FORMAT, alone(engine).withChildren(List.of(whole(topClass))));
  }

  private Step whole(Node node) {
    Step step = alone(node);
    return step.withChildren(
        children.getOrDefault(node, List.of()).stream().map(this::whole).toList());
  }

  private Step alone(Node node) {
    Outcome outcome = node.role() == Node.Role.ENGINE ? new Outcome.Passed() : node.outcome();
    return new Step(
        node.id(),
        node.name().className(),
        node.name().method(),
        node.name().invocation(),
        node.role(),
        outcome instanceof Outcome.Failed failed
            ? pseudonyms.text(failed.failure().toString())
            : null,
        outcome instanceof Outcome.Aborted aborted ? pseudonyms.text(aborted.why()) : null,
        recording.asidesOf(node).refused().stream().sorted().toList(),
        recording.unrecordedOf(node).stream()
            .map(traffic -> new Missed(pseudonyms.url(traffic.origin()), traffic.why()))
            .toList(),
        recording.exchangesOf(node).stream().map(this::call).toList(),
        List.of());
  }

  private Call call(Exchange exchange) {
    Request request = exchange.request();
    return new Call(
        side(request.method() + " " + pseudonyms.url(request.url()), request.message()),
        exchange
            .response()
            .map(
                response ->
                    side(
                        response.status() + " " + pseudonyms.text(response.reason()),
                        response.message()))
            .orElse(null),
        exchange.nested(),
        !exchange.isCertain());
  }

  private Side side(String line, Message message) {
    List<String> headers = new ArrayList<>();
    for (Header header : message.headers()) {
      boolean fresh =
          header.is("Date") || (header.is("Content-Length") && message.body().length > 0);
      headers.add(header.name() + ": " + (fresh ? FRESH : pseudonyms.header(header)));
    }
    if (message.body().length == 0) {
      return new Side(line, headers, List.of(), null);
    }
    return message
        .text()
        .map(
            text ->
                new Side(
                    line, headers, List.of(PIECE_END.split(pseudonyms.body(message, text))), null))
        .orElseGet(
            () ->
                new Side(
                    line,
                    headers,
                    List.of(),
                    Base64.getEncoder().encodeToString(pseudonyms.bytes(message))));
  }
}
