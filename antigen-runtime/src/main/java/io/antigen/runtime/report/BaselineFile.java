package io.antigen.runtime.report;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.disk.Disk;
import io.antigen.runtime.verdict.Baseline;
import io.antigen.runtime.verdict.Ledger;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The committed file of accepted gaps. */
public record BaselineFile(Path file) {
  /** What it says, if it exists. */
  public Optional<Baseline> read() throws IOException {
    try {
      return Files.exists(file)
          ? Optional.of(Baseline.parse(Files.readString(file)))
          : Optional.empty();
    } catch (CharacterCodingException e) {
      throw new SetUpException(file + " is not UTF-8 text. Save it as UTF-8.");
    } catch (IllegalArgumentException e) {
      throw new SetUpException(file + ":" + e.getMessage());
    }
  }

  /** Brings the file up to date with some results, and gives them back under the new baseline. */
  public Ledger update(Ledger ledger) throws IOException {
    Ledger updated = ledger.accepting(read().or(ledger.gate()::accepted).orElse(Baseline.EMPTY));
    Disk.writeWhole(file.toAbsolutePath(), requireNonNull(updated.gate().baseline()));
    return updated;
  }

  /** Tells the user that it was written. */
  public String notice() {
    return "Wrote the baseline " + file + ". Commit it." + System.lineSeparator();
  }
}
