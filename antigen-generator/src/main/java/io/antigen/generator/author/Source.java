package io.antigen.generator.author;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One Java file.
 *
 * @param className the simple name of its top-level class
 */
public record Source(String className, String text) {
  /** The class that the generator itself adds to every suite. */
  public static final String API = "Api";

  /** A comment, a literal or a name. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)//[^\\n]*|/\\*.*?\\*/|\"{3}(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"{3}"
              + "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)'|\\p{javaJavaIdentifierPart}++");

  /** A class from the resource {@code <className>.java.txt} beside its owner, put in a package. */
  public static Source template(Class<?> owner, String className, String packageName) {
    try (InputStream template =
        requireNonNull(owner.getResourceAsStream(className + ".java.txt"))) {
      return new Source(className, new String(template.readAllBytes(), UTF_8))
          .filling("package", packageName);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** This source with code in the place of a template's <code>${name}</code>. */
  public Source filling(String name, String code) {
    return new Source(className, text.replace("${" + name + "}", code));
  }

  public String fileName() {
    return className + ".java";
  }

  /** Whether Surefire takes a class of this name for a test. */
  public boolean isTest() {
    return className.matches("Test.*|.*(Tests?|TestCase)");
  }

  /** This source once a class, its own or another, has a new name. Strings stay as they are. */
  private Source renaming(String from, String to) {
    return new Source(
        className.equals(from) ? to : className,
        TOKEN
            .matcher(text)
            .replaceAll(
                token ->
                    Matcher.quoteReplacement(token.group().equals(from) ? to : token.group())));
  }

  /** Java text without its comments and literals. */
  public static String code(String text) {
    return TOKEN
        .matcher(text)
        .replaceAll(token -> token.group().matches("(?s)[/\"'].*") ? " " : "$0");
  }

  /** The sources, with each class whose name is taken under one that Surefire treats the same. */
  public static List<Source> avoiding(List<Source> sources, Predicate<String> isTaken) {
    List<Source> renamed = sources;
    for (Source source : sources) {
      String from = source.className;
      if (isTaken.test(from)) {
        List<String> used = renamed.stream().map(Source::className).toList();
        String to =
            IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> from.replaceFirst("(Tests?|TestCase)?$", number + "$1"))
                .filter(name -> !isTaken.test(name) && !used.contains(name))
                .findFirst()
                .orElseThrow();
        renamed = renamed.stream().map(each -> each.renaming(from, to)).toList();
      }
    }
    return renamed;
  }
}
