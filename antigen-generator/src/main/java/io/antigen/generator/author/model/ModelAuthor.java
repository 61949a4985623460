package io.antigen.generator.author.model;

import io.antigen.generator.author.Assignment;
import io.antigen.generator.author.Author;
import io.antigen.generator.author.Draft;
import io.antigen.generator.author.Feedback;
import io.antigen.generator.author.Source;
import io.antigen.generator.author.model.Model.Reply;
import io.antigen.processor.source.Spec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Has a model write a suite, with one prompt for each portion of the spec that needs work. */
public final class ModelAuthor implements Author {
  private static final int MOST_TRIES = 5;
  private static final Duration FIRST_WAIT = Duration.ofSeconds(1);

  private final Model model;
  private final Duration limit;
  private final UnaryOperator<String> redact;
  private final List<Portion> portions;
  private final Map<String, Portion> owners = new HashMap<>();
  private int prompts;

  /** {@code limit} is for one prompt. {@code redact} takes credentials out of the user's text. */
  public ModelAuthor(Model model, Spec spec, Duration limit, UnaryOperator<String> redact) {
    this.model = model;
    this.limit = limit;
    this.redact = redact;
    portions = new ArrayList<>(Portion.of(spec));
  }

  @Override
  public String introduction() {
    return model.introduction();
  }

  @Override
  public boolean revises() {
    return true;
  }

  @Override
  public Optional<String> cost() {
    Model.Usage usage = model.usage();
    return Optional.of(
        String.format(
            Locale.ROOT,
            "Tokens used: %,d in, %,d out. Prompts: %d.",
            usage.input(),
            usage.output(),
            prompts));
  }

  @Override
  public Draft write(Assignment assignment) throws InterruptedException {
    Map<String, Source> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Source source : assignment.previous()) {
      files.put(source.className(), source);
      owners.computeIfAbsent(source.className(), unused -> likeliestOwner(source, portions));
    }
    List<String> notes = new ArrayList<>();
    boolean changed = false;
    Deque<Portion> due = new ArrayDeque<>(portions);
    while (!due.isEmpty()) {
      Prompt prompt = prompt(assignment, due.remove(), files);
      if (!needsWork(prompt)) {
        continue;
      }
      Reply reply = ask(prompt);
      List<Source> written =
          reply instanceof Model.Answered answer ? Answer.sources(answer.text()) : List.of();
      if (!written.isEmpty()) {
        take(written, prompt, files);
        changed = true;
      } else if (reply instanceof Model.Truncated && !prompt.portion().halves().isEmpty()) {
        due.addAll(split(prompt));
      } else {
        notes.add("Nothing was written for " + prompt.portion() + ": " + reason(reply));
      }
    }
    return changed
        ? new Draft.Written(List.copyOf(files.values()), notes)
        : new Draft.Failed(String.join("\n", notes));
  }

  private Prompt prompt(Assignment assignment, Portion portion, Map<String, Source> files) {
    return new Prompt(
        assignment,
        portion,
        files.values().stream()
            .filter(source -> portion.equals(owners.get(source.className())))
            .toList(),
        files.values().stream()
            .map(Source::className)
            .filter(name -> !portion.equals(owners.get(name)))
            .toList());
  }

  /** A bare count does not say where the tests are weak, so then every portion does. */
  private static boolean needsWork(Prompt prompt) {
    return prompt.own().isEmpty()
        || !prompt.problems().isEmpty()
        || prompt.assignment().feedback() instanceof Feedback.TooWeak;
  }

  private static Portion likeliestOwner(Source source, List<Portion> candidates) {
    return candidates.stream()
        .max(
            Comparator.comparingLong(
                portion ->
                    portion.endpoints().stream()
                        .filter(each -> source.text().contains('"' + each.path() + '"'))
                        .count()))
        .orElseThrow();
  }

  private List<Portion> split(Prompt prompt) {
    List<Portion> halves = prompt.portion().halves();
    portions.remove(prompt.portion());
    portions.addAll(halves);
    for (Source source : prompt.own()) {
      owners.put(source.className(), likeliestOwner(source, halves));
    }
    return halves;
  }

  /** A file at fault that the answer leaves out has been replaced, if the answer has a new one. */
  private void take(List<Source> written, Prompt prompt, Map<String, Source> files) {
    List<Source> sources =
        Source.avoiding(written, name -> prompt.others().stream().anyMatch(name::equalsIgnoreCase));
    if (sources.stream().anyMatch(source -> !files.containsKey(source.className()))) {
      prompt.problems().forEach(problem -> files.remove(problem.className()));
    }
    for (Source source : sources) {
      files.put(source.className(), source);
      owners.put(source.className(), prompt.portion());
    }
  }

  /** Waits out rate limits, for as long as the provider asks or else twice as long each time. */
  private Reply ask(Prompt prompt) throws InterruptedException {
    String text = prompt.text(redact);
    Duration backOff = FIRST_WAIT;
    try {
      for (int tries = 1; ; tries++) {
        prompts++;
        Reply reply = model.ask(Prompt.instructions(), text, limit);
        if (!(reply instanceof Model.Busy busy) || tries == MOST_TRIES) {
          return reply;
        }
        Duration wait = busy.retryAfter().orElse(backOff);
        if (wait.compareTo(limit) > 0) {
          return reply;
        }
        Thread.sleep(wait.toMillis());
        backOff = backOff.multipliedBy(2);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String reason(Reply reply) {
    if (reply instanceof Model.Unanswered unanswered) {
      return unanswered.why();
    }
    if (reply instanceof Model.Busy busy) {
      return busy.why();
    }
    return reply instanceof Model.Answered answer
        ? "the answer has no Java class: " + Replies.brief(answer.text())
        : "the prompt or the answer is too long for the model";
  }
}
