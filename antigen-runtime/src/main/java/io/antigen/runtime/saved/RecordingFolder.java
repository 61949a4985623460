package io.antigen.runtime.saved;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.disk.Disk;
import io.antigen.runtime.saved.SavedClass.Step;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.traffic.Url;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The saved recordings: a file for each top-level test class that made a request. */
public record RecordingFolder(Path folder) {
  private static final ObjectMapper JSON = mapper();

  /** The tests of a class as they are now. */
  public interface Discovery {
    /** Each test or container that can be found without running it, by its unique id. */
    Map<String, TestName> within(String id);
  }

  /**
   * What the folder holds.
   *
   * @param unrecorded tests of those classes that have no recording
   */
  public record Loaded(Recording recording, List<TestName> unrecorded) {}

  private static ObjectMapper mapper() {
    ObjectMapper mapper =
        new ObjectMapper()
            .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .setDefaultPropertyInclusion(JsonInclude.Include.NON_EMPTY);
    mapper.configOverride(List.class).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY));
    mapper
        .configOverride(boolean.class)
        .setInclude(
            JsonInclude.Value.construct(
                JsonInclude.Include.NON_DEFAULT, JsonInclude.Include.ALWAYS));
    mapper
        .getFactory()
        .setStreamReadConstraints(
            StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build());
    DefaultIndenter lines = new DefaultIndenter(" ", "\n");
    return mapper.setDefaultPrettyPrinter(
        new DefaultPrettyPrinter().withObjectIndenter(lines).withArrayIndenter(lines));
  }

  /** Saves each class that ran. What a file has of tests that did not run this time is kept. */
  public List<Path> save(Recording recording, Secrets secrets) throws IOException {
    Map<Node, List<Node>> children =
        recording.nodes().stream()
            .filter(node -> node.role() != Node.Role.ENGINE)
            .collect(Collectors.groupingBy(node -> node.lineage().get(1)));
    Set<String> servers =
        recording.exchanges().stream()
            .map(exchange -> exchange.request().url())
            .filter(Url::isLoopback)
            .map(url -> url.host() + ":" + url.port())
            .collect(Collectors.toSet());
    Set<Node> spoke =
        recording.exchanges().stream()
            .flatMap(exchange -> exchange.owners().stream())
            .map(Node::topClass)
            .collect(Collectors.toSet());
    List<Path> written = new ArrayList<>();
    for (Node type : recording.topClasses()) {
      Path file =
          folder.resolve(
              URLEncoder.encode(type.testClass().map(Class::getName).orElse(type.id()), UTF_8)
                      .replace("*", "%2A")
                  + ".json");
      if (spoke.contains(type) || Files.exists(file)) {
        Step run =
            new Saver(recording, children, new Pseudonyms(secrets, servers)).save(type).run();
        Step merged = Files.exists(file) ? keepingOld(run, read(file).run()) : run;
        Disk.writeWhole(
            file,
            JSON.writerWithDefaultPrettyPrinter()
                    .writeValueAsString(new SavedClass(SavedClass.FORMAT, merged))
                + "\n");
        written.add(file);
      }
    }
    return written;
  }

  /** The new step, with the old one's children that did not run, each after the one it followed. */
  private static Step keepingOld(Step fresh, Step old) {
    if (!fresh.method().isEmpty()) {
      return fresh;
    }
    List<Step> children = new ArrayList<>(fresh.children());
    int next = 0;
    for (Step earlier : old.children()) {
      int at = children.stream().map(Step::id).toList().indexOf(earlier.id());
      if (at >= 0) {
        children.set(at, keepingOld(children.get(at), earlier));
        next = at + 1;
      } else if (stillHasMethod(earlier)) {
        children.add(next++, earlier);
      }
    }
    return fresh.withChildren(children);
  }

  private static boolean stillHasMethod(Step step) {
    return step.method().isEmpty()
        || step.testClass()
            .map(
                type ->
                    Stream.concat(
                            Arrays.stream(type.getMethods()),
                            Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                                .flatMap(each -> Arrays.stream(each.getDeclaredMethods())))
                        .anyMatch(method -> method.getName().equals(step.method())))
            .orElse(true);
  }

  /** Reads every file. Tests that no longer exist are left out. */
  public Loaded load(Discovery discovery) throws IOException {
    Loader loader = new Loader();
    List<TestName> unrecorded = new ArrayList<>();
    for (Path file : files()) {
      SavedClass saved = read(file);
      try {
        Step type = saved.run().children().get(0);
        Map<String, TestName> found = new LinkedHashMap<>(discovery.within(type.id()));
        loader.add(saved, step -> found.remove(step.id()) != null || isInvocation(step));
        found.values().stream().filter(test -> !test.method().isEmpty()).forEach(unrecorded::add);
      } catch (RuntimeException e) {
        throw damaged(file, e.toString());
      }
    }
    return new Loaded(loader.recording(), unrecorded);
  }

  /** An invocation exists only while its method runs, so it cannot be looked for. */
  private static boolean isInvocation(Step step) {
    return step.id().contains(":#");
  }

  private List<Path> files() throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".json")).sorted().toList();
    }
  }

  private static SavedClass read(Path file) throws IOException {
    try {
      JsonNode tree = JSON.readTree(Files.readAllBytes(file));
      int format = tree.path("format").asInt();
      if (format > SavedClass.FORMAT) {
        throw new SetUpException(
            file
                + " has format "
                + format
                + ", and this Antigen reads up to "
                + SavedClass.FORMAT
                + ". Upgrade Antigen.");
      }
      if (format < 1 || !tree.has("run")) {
        throw damaged(file, "it has no 'format' and 'run'");
      }
      return JSON.treeToValue(tree, SavedClass.class);
    } catch (JacksonException e) {
      throw damaged(
          file,
          e.getOriginalMessage()
              + (e.getLocation() == null ? "" : ", on line " + e.getLocation().getLineNr()));
    }
  }

  private static SetUpException damaged(Path file, String why) {
    return new SetUpException(
        file
            + " is not a whole recording ("
            + why
            + "). Restore it, or delete it and record its class again.");
  }
}
