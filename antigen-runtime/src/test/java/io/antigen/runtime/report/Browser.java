package io.antigen.runtime.report;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.antigen.runtime.json.Json;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A headless Chromium with one page, driven through its DevTools protocol on loopback. */
final class Browser implements AutoCloseable, WebSocket.Listener {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int PATIENCE_SECONDS = 60;
  private static final Pattern LISTENING = Pattern.compile("DevTools listening on (ws://\\S+)\\s");

  /** Script errors, and breaches of the page's policy. */
  final List<String> complaints = new CopyOnWriteArrayList<>();

  /** The URLs that the page asked for. */
  final List<String> requests = new CopyOnWriteArrayList<>();

  private final Process process;
  private final WebSocket socket;
  private final Map<Integer, CompletableFuture<JsonNode>> answers = new ConcurrentHashMap<>();
  private final StringBuilder message = new StringBuilder();
  private volatile CompletableFuture<JsonNode> loaded = new CompletableFuture<>();
  private Map<String, String> session = Map.of();

  /** Chromium, if it is on the PATH. */
  static Optional<Path> find() {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv().getOrDefault("PATH", ""))
        .map(folder -> Path.of(folder, "chromium"))
        .filter(Files::isExecutable)
        .findFirst();
  }

  Browser(Path program, Path profile) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                program.toString(),
                "--headless",
                "--disable-gpu",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    Path log = Files.createDirectories(profile).resolve("log");
    process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    Matcher address = LISTENING.matcher("");
    for (int tries = 0; !address.reset(Files.readString(log)).find(); tries++) {
      if (process.waitFor(100, TimeUnit.MILLISECONDS) || tries > 10 * PATIENCE_SECONDS) {
        process.destroyForcibly();
        throw new IOException("Chromium did not start: " + Files.readString(log));
      }
    }
    socket =
        HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .build()
            .newWebSocketBuilder()
            .buildAsync(URI.create(address.group(1)), this)
            .join();
    String target =
        send("Target.createTarget", Map.of("url", "about:blank")).get("targetId").asText();
    session =
        Map.of(
            "sessionId",
            send("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .get("sessionId")
                .asText());
    Stream.of("Page", "Runtime", "Log", "Network")
        .forEach(domain -> send(domain + ".enable", Map.of()));
    send("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
  }

  JsonNode send(String method, Map<String, Object> parameters) {
    int id = answers.size() + 1;
    CompletableFuture<JsonNode> answer = new CompletableFuture<>();
    answers.put(id, answer);
    Map<String, Object> call = new HashMap<>(session);
    call.putAll(Map.of("id", id, "method", method, "params", parameters));
    socket.sendText(JSON.valueToTree(call).toString(), true).join();
    JsonNode reply = await(answer);
    assertThat(reply.has("error")).as(reply.toString()).isFalse();
    return reply.get("result");
  }

  private static JsonNode await(CompletableFuture<JsonNode> event) {
    return event.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  void open(Path file, int width, String colorScheme) {
    send(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    send(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colorScheme))));
    complaints.clear();
    requests.clear();
    loaded = new CompletableFuture<>();
    send("Page.navigate", Map.of("url", file.toUri().toString()));
    await(loaded);
  }

  /** The value of an expression, as text. */
  String value(String expression) {
    JsonNode result =
        send(
            "Runtime.evaluate",
            Map.of("expression", expression, "awaitPromise", true, "returnByValue", true));
    assertThat(result.has("exceptionDetails")).as(result.toString()).isFalse();
    return result.path("result").path("value").asText();
  }

  /** The visible text of each element that a selector finds. */
  List<String> texts(String selector) {
    String all =
        value(
            "[...document.querySelectorAll("
                + Json.string(selector)
                + ")].map(node => node.innerText + '\\0').join('')");
    return Pattern.compile("\0").splitAsStream(all).filter(text -> !text.isEmpty()).toList();
  }

  /** Presses keys, each a character or a name such as {@code Tab}. */
  void press(String... keys) {
    Map<String, Integer> codes =
        Map.of("Tab", 9, "Enter", 13, "End", 35, "ArrowRight", 39, "ArrowDown", 40);
    for (String key : keys) {
      String text = key.equals("Enter") ? "\r" : codes.containsKey(key) ? "" : key;
      for (String type : List.of("keyDown", "keyUp")) {
        send(
            "Input.dispatchKeyEvent",
            Map.of(
                "type",
                type,
                "key",
                key,
                "text",
                text,
                "windowsVirtualKeyCode",
                codes.getOrDefault(key, 0)));
      }
    }
  }

  @Override
  public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    message.append(part);
    if (last) {
      try {
        receive(JSON.readTree(message.toString()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      message.setLength(0);
    }
    from.request(1);
    return null;
  }

  private void receive(JsonNode event) {
    switch (event.path("method").asText()) {
      case "" -> requireNonNull(answers.get(event.get("id").asInt())).complete(event);
      case "Page.loadEventFired" -> loaded.complete(event);
      case "Network.requestWillBeSent" -> requests.add(event.at("/params/request/url").asText());
      case "Runtime.exceptionThrown", "Log.entryAdded", "Page.javascriptDialogOpening" ->
          complaints.add(event.toString());
      default -> {}
    }
  }

  @Override
  public void close() {
    List<ProcessHandle> all =
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }
}
