package io.antigen.runtime.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.runtime.json.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** The headers and body of a request or a response. The body is kept as it was on the wire. */
public final class Message {
  /** A body that is longer than this, once decompressed, is passed on but not read. */
  public static final int MOST_BYTES = 16 << 20;

  private static final Pattern CHARSET =
      Pattern.compile("charset=\"?([\\w-]+)", Pattern.CASE_INSENSITIVE);

  private final List<Header> headers;
  private final byte[] body;
  private volatile @Nullable Content content;

  private record Content(Optional<String> text, Optional<Json> json) {}

  public Message(List<Header> headers, byte[] body) {
    this.headers = headers;
    this.body = body;
  }

  public List<Header> headers() {
    return headers;
  }

  public byte[] body() {
    return body;
  }

  /** The first value of a header; empty if there is none. */
  public String header(String name) {
    return headers.stream()
        .filter(header -> header.is(name))
        .map(Header::value)
        .findFirst()
        .orElse("");
  }

  /** The body with each byte as one character, to look for text in what is not all text. */
  public String bytesAsText() {
    return new String(body, StandardCharsets.ISO_8859_1);
  }

  public boolean isForm() {
    return header("Content-Type").contains("x-www-form-urlencoded");
  }

  public boolean hasSameBody(Message other) {
    return Arrays.equals(body, other.body);
  }

  /** The body as text, if writing that text back would give the same bytes. */
  public Optional<String> text() {
    return content().text();
  }

  /** The body, if it is a JSON object or array. */
  public Optional<Json> json() {
    return content().json();
  }

  private Content content() {
    Content known = content;
    if (known == null) {
      Optional<String> text = decode();
      known = new Content(text, text.flatMap(Json::tryParse).filter(Json::isContainer));
      content = known;
    }
    return known;
  }

  private Optional<String> decode() {
    try {
      byte[] bytes = decompressed().filter(plain -> plain.length <= MOST_BYTES).orElse(null);
      return bytes == null
          ? Optional.empty()
          : Optional.of(charset().newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (IOException | IllegalArgumentException notText) {
      return Optional.empty();
    }
  }

  /** The body up to one byte past the limit, unless it is not in the coding that it claims. */
  Optional<byte[]> decompressed() {
    InputStream raw = new ByteArrayInputStream(body);
    try (InputStream plain =
        switch (coding()) {
          case "gzip" -> new GZIPInputStream(raw);
          case "deflate" -> new InflaterInputStream(raw);
          default -> raw;
        }) {
      return Optional.of(plain.readNBytes(MOST_BYTES + 1));
    } catch (IOException notInThatCoding) {
      return Optional.empty();
    }
  }

  /** This message with another text, in the same charset and compression. */
  public Message withText(String text) {
    ByteArrayOutputStream raw = new ByteArrayOutputStream();
    try (OutputStream plain =
        switch (coding()) {
          case "gzip" -> new GZIPOutputStream(raw);
          case "deflate" -> new DeflaterOutputStream(raw);
          default -> raw;
        }) {
      plain.write(text.getBytes(charset()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return withBody(raw.toByteArray());
  }

  /** This message with other bytes, and a length to match. */
  public Message withBody(byte[] bytes) {
    if (Arrays.equals(body, bytes)) {
      return this;
    }
    return new Message(
        headers.stream()
            .map(
                header ->
                    header.is("Content-Length")
                        ? new Header(header.name(), String.valueOf(bytes.length))
                        : header)
            .toList(),
        bytes);
  }

  private String coding() {
    return header("Content-Encoding").toLowerCase(Locale.ROOT);
  }

  private Charset charset() {
    Matcher named = CHARSET.matcher(header("Content-Type"));
    return named.find() ? Charset.forName(named.group(1)) : UTF_8;
  }
}
