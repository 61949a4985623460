package io.antigen.processor.source;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Jackson's YAML parser, made to leave scalars as written and to tell their style and anchor. */
final class VerbatimYaml extends YAMLParser {
  private static final int MOST_CODE_POINTS = 64 << 20;

  private VerbatimYaml(IOContext context, LoaderOptions options, Reader reader) {
    super(context, 0, 0, options, null, reader);
  }

  static JsonParser open(String text) throws IOException {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(MOST_CODE_POINTS);
    YAMLFactory factory =
        new YAMLFactory() {
          @Override
          protected YAMLParser _createParser(Reader reader, IOContext context) {
            return new VerbatimYaml(context, options, reader);
          }
        };

    return factory.createParser(new StringReader(text));
  }

  /** Text that is quoted or tagged as such is a string token. The reader decides on the rest. */
  @Override
  protected JsonToken _decodeScalar(ScalarEvent scalar) {
    _textValue = scalar.getValue();
    return scalar.isPlain() && !"tag:yaml.org,2002:str".equals(scalar.getTag())
        ? JsonToken.VALUE_EMBEDDED_OBJECT
        : JsonToken.VALUE_STRING;
  }

  /** The anchor of the value that starts here. Jackson's own accessor misses those of scalars. */
  @Nullable String anchor() {
    return _lastEvent instanceof NodeEvent node ? node.getAnchor() : null;
  }
}
