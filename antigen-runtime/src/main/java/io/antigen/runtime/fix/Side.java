package io.antigen.runtime.fix;

import io.antigen.runtime.json.Json;
import java.util.stream.Stream;

/** One side of a clause. */
sealed interface Side permits Value, Side.Constant {
  /** A value that the rule gives. */
  record Constant(Json value) implements Side {
    @Override
    public Stream<Json> present() {
      return Stream.of(value).filter(sample -> !sample.isNull());
    }

    @Override
    public String as(Form form) {
      return form.write(value);
    }
  }

  /** What it was in the recorded responses, where it was not null. */
  Stream<Json> present();

  /** Groovy for it. */
  String as(Form form);
}
