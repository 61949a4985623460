package io.antigen.generator.author.model;

import io.antigen.generator.author.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the Java files in what a model wrote. */
final class Answer {
  private static final Pattern REASONING = Pattern.compile("(?s)\\A\\s*<think>.*?</think>");
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^[ \\t]*(`{3,}+)[^\\n`]*\\n(.*?)^[ \\t]*\\1[ \\t\\r]*$");
  private static final Pattern FILE_START = Pattern.compile("(?m)(?=^package [\\w.]+;)");
  private static final Pattern FILE_LIKE = Pattern.compile("(?m)^\\s*(package|import) ");
  private static final Pattern DECLARATION =
      Pattern.compile("(?<![.\\w])(?:class|interface|enum|record)\\s+([A-Za-z_]\\w{0,100})\\b");

  private Answer() {}

  /**
   * The files in its code blocks, or else in the bare text. Of two with one name, the later counts.
   */
  static List<Source> sources(String answer) {
    String text = REASONING.matcher(answer).replaceFirst("");
    List<String> blocks = BLOCK.matcher(text).results().map(block -> block.group(2)).toList();
    Map<String, Source> byName = new LinkedHashMap<>();
    (blocks.isEmpty() ? Stream.of(text) : blocks.stream())
        .flatMap(FILE_START::splitAsStream)
        .map(file -> blocks.isEmpty() ? file.substring(0, file.lastIndexOf('}') + 1) : file)
        .filter(file -> FILE_LIKE.matcher(file).find())
        .flatMap(
            file -> className(file).map(name -> new Source(name, file.strip() + "\n")).stream())
        .filter(source -> !source.className().equalsIgnoreCase(Source.API))
        .forEach(source -> byName.put(source.className(), source));
    return List.copyOf(byName.values());
  }

  /** The first class that is declared. The source may be too broken to parse. */
  private static Optional<String> className(String file) {
    return DECLARATION
        .matcher(Source.code(file))
        .results()
        .findFirst()
        .map(found -> found.group(1));
  }
}
