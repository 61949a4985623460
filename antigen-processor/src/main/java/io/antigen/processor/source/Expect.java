package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Spelling;
import io.antigen.processor.source.Node.Member;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Takes a node as the form that its place calls for. Any other is reported, and gives nothing. */
record Expect(Diagnostics diagnostics) {
  static List<Node> oneOrMany(Node node) {
    return node instanceof Node.Sequence || node.isNull() ? node.items() : List.of(node);
  }

  /** The members by key, with each repeated key reported. */
  Map<String, Member> distinct(List<Member> members) {
    Map<String, Member> byKey = new LinkedHashMap<>();
    for (Member member : members) {
      Member first = byKey.putIfAbsent(member.key(), member);
      if (first != null) {
        diagnostics.report(member.at(), Message.DUPLICATE_KEY, member.key(), first.at().line());
      }
    }
    return byKey;
  }

  Collection<Member> members(Node node) {
    if (!(node instanceof Node.Mapping) && !node.isNull()) {
      wrongForm(node, "'key: value' pairs");
    }
    return node.members().values();
  }

  /** Whether the node has these keys and no other. */
  boolean onlyKeys(Node node, List<String> keys) {
    return onlyKeys(node, keys, member -> unknownKey(member, keys));
  }

  /** The same, with another way to report each other key. */
  boolean onlyKeys(Node node, List<String> keys, Consumer<Member> report) {
    List<Member> unknown =
        members(node).stream().filter(member -> !keys.contains(member.key())).toList();
    unknown.forEach(report);
    return unknown.isEmpty() && (node instanceof Node.Mapping || node.isNull());
  }

  void unknownKey(Member member, Collection<String> keys) {
    diagnostics.report(
        member.at(), Message.UNKNOWN_KEY, member.key(), Spelling.choose(member.key(), keys));
  }

  List<Node> items(Node node) {
    if (!(node instanceof Node.Sequence) && !node.isNull()) {
      wrongForm(node, "a list, with '- ' before each entry");
    }
    return node.items();
  }

  /** A member's one value or list of them, of which there must be some. */
  List<Node> some(Member member) {
    List<Node> nodes = oneOrMany(member.value());
    if (nodes.isEmpty()) {
      diagnostics.report(member.at(), Message.EMPTY_LIST, member.key());
    }
    return nodes;
  }

  Optional<String> text(Node node) {
    if (node.isNull() || node.text().isBlank()) {
      wrongForm(node, "some text");
      return Optional.empty();
    }
    return Optional.of(node.text());
  }

  /** The one text or list of them under a key. */
  List<String> texts(Node parent, String key) {
    return parent.get(key).map(Expect::oneOrMany).orElse(List.of()).stream()
        .flatMap(item -> text(item).stream())
        .toList();
  }

  /** A member's value as the reader takes it, which is one of those that {@code expected} names. */
  <T> Optional<T> value(Member member, Function<String, Optional<T>> reader, String expected) {
    Node node = member.value();
    if (node.text().isEmpty()) {
      wrongForm(node, expected);
      return Optional.empty();
    }
    Optional<T> value = reader.apply(node.text());
    if (value.isEmpty()) {
      diagnostics.report(node.at(), Message.BAD_VALUE, node.text(), member.key(), expected);
    }
    return value;
  }

  /** A member's text, which must match a regular expression. */
  Optional<String> matching(Member member, String form, String expected) {
    return value(
        member, text -> Optional.of(text.strip()).filter(each -> each.matches(form)), expected);
  }

  Optional<Double> rate(Member member) {
    return matching(member, "0|0?\\.\\d+|1(\\.0+)?", "a number from 0 to 1, such as 0.8")
        .map(Double::valueOf);
  }

  Optional<Boolean> flag(Member member) {
    return value(
        member,
        text ->
            Stream.of(true, false)
                .filter(flag -> flag.toString().equalsIgnoreCase(text))
                .findFirst(),
        "true or false");
  }

  private void wrongForm(Node node, String wanted) {
    String found;
    if (node instanceof Node.Scalar) {
      found = node.isNull() || node.text().isBlank() ? "nothing" : "'" + node.text() + "'";
    } else {
      found = node instanceof Node.Sequence ? "a list" : "'key: value' pairs";
    }
    diagnostics.report(node.at(), Message.WRONG_FORM, found, wanted);
  }
}
