package io.antigen.generator.verify;

import io.antigen.runtime.rule.Address;
import io.antigen.runtime.rule.Reply;
import io.antigen.runtime.rule.World;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The service's state between two steps. Each GET is sent once. */
final class Moment implements World.Lookup {
  private final Client client;
  private final Map<Call, Answer> answers = new LinkedHashMap<>();

  Moment(Client client) {
    this.client = client;
  }

  Answer answer(Call get) {
    return answers.computeIfAbsent(get, client::send);
  }

  @Override
  public Optional<Reply> get(Address address) {
    return answer(Call.get(address)).reply();
  }

  Map<Call, Answer> answers() {
    return answers;
  }

  /** Once it is over, only what was asked in time is known. */
  World.Lookup past() {
    return address -> Optional.ofNullable(answers.get(Call.get(address))).flatMap(Answer::reply);
  }
}
