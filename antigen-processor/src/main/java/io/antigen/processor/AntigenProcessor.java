package io.antigen.processor;

import com.google.auto.service.AutoService;
import io.antigen.processor.check.CheckedRule;
import io.antigen.processor.check.Checker;
import io.antigen.processor.check.Selected;
import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.emit.Emitter;
import io.antigen.processor.emit.ReplaySuiteClass;
import io.antigen.processor.source.Inputs;
import io.antigen.processor.source.Sources;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.catalogue.Stamp;
import io.antigen.runtime.config.Config;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Compiles the user's {@code antigen} folder along with their tests. It needs no annotation. */
@AutoService(Processor.class)
@SupportedAnnotationTypes("*")
@SupportedOptions(Stamp.FOLDER_OPTION)
public final class AntigenProcessor extends AbstractProcessor {
  private boolean hasRun;

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (!hasRun) {
      hasRun = true;
      try {
        if (classExists(Catalogue.class.getName())) {
          run();
        }
      } catch (SetUpException pastALimit) {
        processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, pastALimit.getMessage());
      } catch (IOException | UncheckedIOException | URISyntaxException e) {
        processingEnv
            .getMessager()
            .printMessage(Diagnostic.Kind.ERROR, "Antigen could not read or write a file: " + e);
      }
    }
    return false;
  }

  private boolean classExists(String name) {
    return processingEnv.getElementUtils().getTypeElement(name) != null;
  }

  private void run() throws IOException, URISyntaxException {
    String named = processingEnv.getOptions().get(Stamp.FOLDER_OPTION);
    Outputs outputs = Outputs.of(processingEnv.getFiler()).orElse(null);
    if (named == null && outputs != null && outputs.isMainCompile()) {
      return;
    }
    Project project =
        named != null
            ? Project.of(Path.of(named))
            : Project.around(outputs == null ? Path.of("").toAbsolutePath() : outputs.classes());
    if (outputs != null) {
      outputs.clear();
    }

    if (gradesWithoutPlatform()) {
      processingEnv.getMessager().printMessage(Diagnostic.Kind.WARNING, Message.NO_PLATFORM.text());
    }
    Diagnostics diagnostics = new Diagnostics();
    Inputs inputs = new Inputs(project.folder(), diagnostics);
    Sources sources = Sources.read(inputs, project.root(), diagnostics);
    List<CheckedRule> rules = Checker.check(sources, this::classExists, diagnostics);
    Selected selected = Selected.of(sources, rules);
    diagnostics.printTo(processingEnv.getMessager());
    if (diagnostics.hasErrors()) {
      return;
    }

    Emitter emitter = new Emitter(processingEnv.getFiler());
    emitter.emit(sources, selected);
    if (classExists(ReplaySuiteClass.TEST_FACTORY)) {
      emitter.replaySuite();
    }
    if (outputs != null) {
      Stamp stamp =
          new Stamp(
              project.folder(), inputs.others(), inputs.hash(), outputs.sources(), processorPath());
      emitter.resource(Stamp.RESOURCE, stamp.write(outputs.classes()));
    }
  }

  /** Nothing of Antigen's would run at test time to say so. Only Maven shows javac every engine. */
  private boolean gradesWithoutPlatform() {
    return Config.meansOn(System.getProperty("runWithAntigen"))
        && System.getProperty("maven.home") != null
        && Stream.of("org.junit.Test", "org.testng.annotations.Test").anyMatch(this::classExists)
        && Stream.of("org.junit.platform.engine.TestEngine", "org.junit.jupiter.api.Test")
            .noneMatch(this::classExists);
  }

  private static List<Path> processorPath() throws URISyntaxException {
    if (AntigenProcessor.class.getClassLoader() instanceof URLClassLoader loader) {
      List<Path> entries = new ArrayList<>();
      for (URL url : loader.getURLs()) {
        entries.add(Path.of(url.toURI()));
      }
      return entries;
    }
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getProperty("java.class.path"))
        .map(entry -> Path.of(entry).toAbsolutePath())
        .toList();
  }
}
