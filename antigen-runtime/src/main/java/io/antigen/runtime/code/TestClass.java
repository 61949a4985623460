package io.antigen.runtime.code;

import io.antigen.runtime.suite.Sharing;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** What the class files prove about a Jupiter test class. */
public final class TestClass {
  private static final String JUPITER = "@org.junit.jupiter.";
  private static final Pattern OF_THE_CLASS = annotations("(Before|After)All");
  private static final Pattern CLEAN_UP = annotations("AfterAll");
  private static final Pattern TEST =
      annotations("(Parameterized|Repeated)?Test|Test(Factory|Template)");

  private static final Pattern CLASS_LITERAL = Pattern.compile("([^\\s,={(]+)\\.class\\b");

  /** These bring code that cannot be followed. */
  private static final Pattern FOREIGN =
      annotations(
          "ConvertWith|AggregateWith|RegisterExtension|Extensions|ArgumentsSources|FieldSources?|MethodSource(?=.*#)"
              + "|ArgumentsSource(?!\\((value=)?org\\.junit\\.)|ExtendWith(?!\\((value=)?\\{((org\\.(junit|springframework|mockito|testcontainers)|io\\.(qameta|quarkus))\\.[\\w.$]+(, )?)+})");

  /** These bring state that may last as long as the class runs. */
  private static final Pattern LASTING =
      annotations(
          "ExtendWith(?!.*\\{org\\.junit\\.jupiter\\.params\\.ParameterizedTestExtension)|TestInstance|ClassTemplate|TempDir|AutoClose|ResourceLocks?");

  private final ProjectCode code;
  private final List<Executable> methods = new ArrayList<>();
  private final Map<AnnotatedElement, Set<String>> annotations = new HashMap<>();
  private final Map<Set<String>, Reach> reaches = new HashMap<>();
  private final Map<Boolean, SharedValues> setUps = new HashMap<>();
  private final boolean isKnown;
  private final boolean hasSources;
  private final Sharing sharing;
  private @Nullable List<String> named;

  private static Pattern annotations(String names) {
    return Pattern.compile(Pattern.quote(JUPITER) + "[a-z.]+(" + names + ")\\(", Pattern.DOTALL);
  }

  /**
   * @param classes the test's class, then those that it is nested in
   */
  public TestClass(ProjectCode code, List<Class<?>> classes) {
    this.code = code;
    List<Class<?>> lineage = classes.stream().flatMap(TestClass::lineage).distinct().toList();
    List<AnnotatedElement> parts = new ArrayList<>(lineage);
    for (Class<?> type : lineage) {
      methods.addAll(List.of(type.getDeclaredMethods()));
      methods.addAll(List.of(type.getDeclaredConstructors()));
      parts.addAll(List.of(type.getDeclaredFields()));
    }
    parts.addAll(methods);
    methods.forEach(method -> parts.addAll(List.of(method.getParameters())));
    parts.forEach(part -> annotations.put(part, annotationsOf(part)));
    isKnown = lineage.stream().allMatch(type -> code.has(type.getName())) && !hasAny(FOREIGN);
    hasSources = hasAny(annotations("MethodSources?"));
    sharing = findSharing();
  }

  /** Which replays may follow one set-up of the class, and go as they would after one each. */
  public Sharing sharing() {
    return sharing;
  }

  private Sharing findSharing() {
    if (!isKnown || hasAny(LASTING)) {
      return Sharing.NONE;
    }
    Reach tests = reach(method -> !has(method, OF_THE_CLASS));
    if (hasAny(OF_THE_CLASS) && !isUndisturbed(reach(method -> has(method, OF_THE_CLASS)), tests)) {
      return Sharing.NONE;
    }
    return hasAny(CLEAN_UP) || tests.isDynamic() || tests.reachesOut()
        ? Sharing.ONE_TEST
        : Sharing.ALL_TESTS;
  }

  private boolean isUndisturbed(Reach setUp, Reach tests) {
    Set<Member> changed = tests.changes();
    return !setUp.isDynamic()
        && !tests.isDynamic()
        && !setUp.leavesCallback()
        && !(tests.reachesOut() && (setUp.reachesOut() || hasAny(CLEAN_UP)))
        && (tests.holds().isEmpty() || setUp.changes().stream().allMatch(Library::isUnchanging))
        && Collections.disjoint(changed, setUp.changes())
        && Collections.disjoint(changed, setUp.reads());
  }

  /**
   * What these test methods and their lifecycle can see of a body, unless that may be all of it.
   */
  public Optional<Sight> sight(Set<String> testMethods) {
    boolean areHere =
        testMethods.stream()
            .allMatch(name -> methods.stream().anyMatch(method -> method.getName().equals(name)));
    return isKnown && areHere ? Sight.of(reachOf(testMethods)) : Optional.empty();
  }

  /** All that can run for these test methods and their lifecycle. */
  Reach reachOf(Set<String> testMethods) {
    return reaches.computeIfAbsent(testMethods, names -> reach(runsFor(names)));
  }

  /** All that can run between one test's start and its end. */
  Reach reachWithin(String testMethod) {
    return reach(runsFor(Set.of(testMethod)).and(method -> !has(method, OF_THE_CLASS)));
  }

  /** What is used to make an instance, and if so wished, for the class as a whole. */
  SharedValues usedBySetUp(boolean withClass) {
    return setUps.computeIfAbsent(
        withClass,
        key -> {
          List<Reach> setUp =
              List.of(
                  reach(
                      each -> !(each instanceof Method) || (withClass && has(each, OF_THE_CLASS))));
          return SharedValues.of(code, setUp, setUp);
        });
  }

  private Predicate<Executable> runsFor(Set<String> testMethods) {
    return method -> !has(method, TEST) || testMethods.contains(method.getName());
  }

  /** The project's classes that Jupiter's annotations on it name, such as its extensions. */
  Stream<String> named() {
    if (named == null) {
      named = findNamed().toList();
    }
    return named.stream();
  }

  private Stream<String> findNamed() {
    // JDKs differ in how they write a nested class's name.
    Set<String> literals =
        annotations.values().stream()
            .flatMap(Set::stream)
            .flatMap(text -> CLASS_LITERAL.matcher(text).results())
            .map(literal -> literal.group(1).replace('$', '.'))
            .collect(Collectors.toSet());
    return literals.isEmpty()
        ? Stream.empty()
        : code.all().stream()
            .map(type -> type.name)
            .filter(name -> literals.contains(name.replace('/', '.').replace('$', '.')));
  }

  /** All that can run once JUnit calls some of the methods that it knows of. */
  private Reach reach(Predicate<Executable> chosen) {
    return Reach.of(
        code,
        methods.stream()
            .filter(chosen)
            .filter(
                each ->
                    !(each instanceof Method method)
                        || method.getAnnotations().length > 0
                        || (hasSources && method.getReturnType() != void.class))
            .flatMap(each -> Stream.concat(Stream.of(Member.of(each)), converters(each)))
            .toList());
  }

  /**
   * JUnit makes an argument from a text through any constructor or factory of its type that takes
   * one.
   */
  private Stream<Member> converters(Executable method) {
    return Arrays.stream(method.getParameterTypes())
        .flatMap(type -> code.lineage(Type.getInternalName(type)).limit(1))
        .flatMap(type -> type.members().methods().keySet().stream())
        .filter(member -> member.descriptor().matches("\\(Ljava/lang/(String|CharSequence);\\).*"));
  }

  private boolean hasAny(Pattern annotation) {
    return annotations.keySet().stream().anyMatch(part -> has(part, annotation));
  }

  private boolean has(AnnotatedElement part, Pattern annotation) {
    return annotations.getOrDefault(part, Set.of()).stream()
        .anyMatch(text -> annotation.matcher(text).lookingAt());
  }

  private static Stream<Class<?>> lineage(@Nullable Class<?> type) {
    return type == null || type.getName().startsWith("java.")
        ? Stream.empty()
        : Stream.concat(
            Stream.of(type),
            Stream.concat(
                    Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
                .flatMap(TestClass::lineage));
  }

  /** Jupiter's annotations as text: its own, and those that they have in turn. */
  private static Set<String> annotationsOf(AnnotatedElement part) {
    Set<Annotation> seen = new HashSet<>();
    for (Deque<AnnotatedElement> todo = new ArrayDeque<>(List.of(part)); !todo.isEmpty(); ) {
      Arrays.stream(todo.pop().getDeclaredAnnotations())
          .filter(
              annotation ->
                  !annotation.annotationType().getName().matches("(java|org\\.apiguardian)\\..*"))
          .filter(seen::add)
          .forEach(annotation -> todo.add(annotation.annotationType()));
    }
    return seen.stream()
        .map(Annotation::toString)
        .filter(text -> text.startsWith(JUPITER))
        .collect(Collectors.toSet());
  }
}
