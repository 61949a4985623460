package io.antigen.processor.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import io.antigen.processor.source.Node.Member;
import io.antigen.runtime.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Builds nodes from a file's tokens, with aliases and merge keys resolved. */
final class NodeReader {
  private static final int MOST_ALIASED = 500_000;
  private static final int MOST_VALUES = 600_000;
  private static final int DEEPEST = 200;

  /** An anchor's node, and how many values it stands for, in how many levels. */
  private record Anchored(Node node, long size, int height) {}

  /** A limit was passed, and that has been reported. */
  private static final class Refusal extends IOException {}

  private final Path file;
  private final JsonParser parser;
  private final Diagnostics diagnostics;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private long written;
  private long aliased;
  private int depth;

  /** The deepest level within the value that is being read. */
  private int deepest;

  private NodeReader(Path file, JsonParser parser, Diagnostics diagnostics) {
    this.file = file;
    this.parser = parser;
    this.diagnostics = diagnostics;
  }

  /** The documents in a file's text that are not empty; none if it cannot be parsed. */
  static List<Node> read(Path file, String text, Diagnostics diagnostics) {
    try (JsonParser parser =
        file.toString().endsWith(".json")
            ? new JsonFactory().createParser(text)
            : VerbatimYaml.open(text)) {
      return new NodeReader(file, parser, diagnostics).documents();
    } catch (IOException e) {
      diagnostics.report(Position.startOf(file), Message.UNREADABLE, e);
      return List.of();
    }
  }

  private List<Node> documents() throws IOException {
    List<Node> documents = new ArrayList<>();
    try {
      while (parser.nextToken() != null) {
        documents.add(node());
      }
    } catch (Refusal reported) {
      return List.of();
    } catch (JsonProcessingException e) {
      if (e.getCause() instanceof MarkedYAMLException yaml && yaml.getProblemMark() != null) {
        var mark = yaml.getProblemMark();
        diagnostics.report(
            new Position(file, mark.getLine() + 1, mark.getColumn() + 1),
            Message.SYNTAX,
            yaml.getProblem());
      } else {
        diagnostics.report(here(), Message.SYNTAX, e.getOriginalMessage());
      }
      return List.of();
    }
    return aliased > MOST_ALIASED
        ? List.of()
        : documents.stream().filter(document -> !document.isNull()).toList();
  }

  private Node node() throws IOException {
    Position at = here();
    String anchor = null;
    if (parser instanceof VerbatimYaml yaml) {
      if (yaml.isCurrentAlias()) {
        return alias(at, yaml.getText());
      }
      anchor = yaml.anchor();
    }
    long before = written++ + aliased;
    int deepestOutside = deepest;
    deepest = 0;
    reach(at, ++depth);
    Node node =
        switch (parser.currentToken()) {
          case START_OBJECT -> mapping(at);
          case START_ARRAY -> sequence(at);
          case VALUE_STRING -> new Node.Scalar(at, Json.Kind.STRING, parser.getText());
          default -> Node.Scalar.plain(at, parser.getText());
        };
    if (anchor != null) {
      anchors.put(anchor, new Anchored(node, written + aliased - before, deepest - depth + 1));
    }
    depth--;
    deepest = Math.max(deepest, deepestOutside);
    return node;
  }

  private void reach(Position at, int level) throws Refusal {
    deepest = Math.max(deepest, level);
    if (level > DEEPEST) {
      diagnostics.report(at, Message.TOO_DEEP, DEEPEST);
      throw new Refusal();
    }
    if (written > MOST_VALUES) {
      diagnostics.report(at, Message.TOO_MANY_VALUES, MOST_VALUES);
      throw new Refusal();
    }
  }

  private Node alias(Position at, String name) throws Refusal {
    Anchored anchored = anchors.get(name);
    if (anchored == null) {
      diagnostics.report(at, Message.UNKNOWN_ALIAS, name);
    } else if (aliased <= MOST_ALIASED) {
      reach(at, depth + anchored.height());
      aliased += anchored.size();
      if (aliased > MOST_ALIASED) {
        diagnostics.report(at, Message.TOO_MANY_ALIASES, MOST_ALIASED);
      }
      return anchored.node();
    }
    return new Node.Scalar(at, Json.Kind.STRING, "*" + name);
  }

  private Node sequence(Position at) throws IOException {
    List<Node> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(node());
    }
    return new Node.Sequence(at, items);
  }

  private Node mapping(Position at) throws IOException {
    List<Member> own = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      Position keyAt = here();
      parser.nextToken();
      own.add(new Member(key, keyAt, node()));
    }
    Expect expect = new Expect(diagnostics);
    Map<String, Member> members = expect.distinct(own);
    Member merge = members.remove("<<");
    if (merge != null) {
      for (Node merged : Expect.oneOrMany(merge.value())) {
        expect.members(merged).forEach(member -> members.putIfAbsent(member.key(), member));
      }
    }
    return new Node.Mapping(at, members);
  }

  private Position here() {
    JsonLocation location = parser.currentTokenLocation();
    return new Position(
        file, Math.max(1, location.getLineNr()), Math.max(1, location.getColumnNr()));
  }
}
