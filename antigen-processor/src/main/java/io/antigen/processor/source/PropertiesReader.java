package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import io.antigen.processor.source.Node.Member;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.json.Json;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;

/** Reads antigen.properties. */
final class PropertiesReader {
  /** Files written for the earlier tool of this name say where its configuration comes from. */
  private static final String SOURCE = "io.antigen.core.config.source";

  private PropertiesReader() {}

  static Map<String, String> read(Path file, String text, Diagnostics diagnostics)
      throws IOException {
    Expect expect = new Expect(diagnostics);
    Map<String, String> properties = new TreeMap<>();
    for (Member member : expect.distinct(members(file, text, diagnostics)).values()) {
      if (Config.PROPERTIES.contains(member.key())) {
        properties.put(member.key(), member.value().text());
      } else if (member.key().equals(SOURCE)) {
        expect.value(
            member, source -> Optional.of(source).filter("local"::equalsIgnoreCase), "local");
      } else {
        expect.unknownKey(member, Config.PROPERTIES);
      }
    }
    return properties;
  }

  /** Loads entry by entry, as {@link Properties} keeps neither lines nor repeated keys. */
  private static List<Member> members(Path file, String text, Diagnostics diagnostics)
      throws IOException {
    List<Member> members = new ArrayList<>();
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Position at = new Position(file, i + 1, 1);
      StringBuilder entry = new StringBuilder(lines.get(i));
      while (isContinued(entry.toString()) && i + 1 < lines.size()) {
        entry.append('\n').append(lines.get(++i));
      }
      Properties loaded = new Properties();
      try {
        loaded.load(new StringReader(entry.toString()));
      } catch (IllegalArgumentException e) {
        diagnostics.report(at, Message.BAD_ESCAPE);
      }
      for (String key : loaded.stringPropertyNames()) {
        members.add(
            new Member(
                key, at, new Node.Scalar(at, Json.Kind.STRING, loaded.getProperty(key).strip())));
      }
    }
    return members;
  }

  private static boolean isContinued(String entry) {
    return !entry.matches("\\s*[#!].*") && entry.replace("\\\\", "").endsWith("\\");
  }
}
