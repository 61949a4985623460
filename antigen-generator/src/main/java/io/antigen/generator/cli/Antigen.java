package io.antigen.generator.cli;

import io.antigen.generator.system.OnExit;
import io.antigen.runtime.catalogue.SetUpException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The command line. It exits 0 if the goal was met, 1 if not, and 2 if it could not try. */
@Command(
    name = "antigen",
    synopsisSubcommandLabel = "COMMAND",
    description = "Tells you whether your API tests would notice a wrong answer.",
    footer = "%nExample:%n  antigen init && mvn test -DrunWithAntigen=true")
public final class Antigen {
  private static final int MET = 0;
  private static final int NOT_MET = 1;
  private static final int BAD_INPUT = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows the version.")
  boolean version;

  private Antigen() {}

  public static void main(String[] arguments) {
    int code = commandLine().execute(withHelpAsOption(arguments));
    // Under exec:java this JVM is Maven's, which has more to do after a success.
    if (code != MET) {
      System.exit(code);
    }
  }

  /** Runs a command, and returns its exit code. */
  public static int run(PrintWriter out, PrintWriter err, String... arguments) {
    return commandLine().setOut(out).setErr(err).execute(withHelpAsOption(arguments));
  }

  /** {@code help init} means {@code init --help}. */
  private static String[] withHelpAsOption(String[] arguments) {
    return arguments.length > 0 && arguments[0].equals("help")
        ? Stream.concat(Stream.of(arguments).skip(1), Stream.of("--help")).toArray(String[]::new)
        : arguments;
  }

  static CommandLine commandLine() {
    CommandLine line =
        new CommandLine(new Antigen())
            .addSubcommand(new InitCommand())
            .addSubcommand(new GenerateCommand(System.getenv()))
            .addSubcommand(new VerifyCommand())
            .addSubcommand(new MergeCommand());
    Stream.concat(Stream.of(line), line.getSubcommands().values().stream())
        .forEach(each -> each.getCommandSpec().versionProvider(new Version()));
    return line.setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setExecutionStrategy(Antigen::execute);
  }

  private static int execute(ParseResult parsed) {
    Integer helped = CommandLine.executeHelpRequest(parsed);
    if (helped != null) {
      return helped;
    }
    CommandLine line = parsed.commandSpec().commandLine();
    PrintWriter err = line.getErr();
    if (!parsed.hasSubcommand()) {
      line.usage(err);
      return BAD_INPUT;
    }
    try {
      Subcommand command = (Subcommand) parsed.subcommand().commandSpec().userObject();
      return command.run(line.getOut()) ? MET : NOT_MET;
    } catch (SetUpException e) {
      err.println("antigen: " + e.getMessage());
    } catch (IOException | UncheckedIOException e) {
      err.println("antigen: " + (OnExit.isStopping() ? "interrupted." : e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      err.println("antigen: interrupted.");
    } catch (RuntimeException | LinkageError e) {
      e.printStackTrace(err);
    } finally {
      line.getOut().flush();
      err.flush();
    }
    return BAD_INPUT;
  }
}
