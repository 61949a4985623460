package io.antigen.runtime.rule;

import static io.antigen.runtime.rule.Operator.EQUALS;
import static io.antigen.runtime.rule.Operator.GREATER_THAN;
import static io.antigen.runtime.rule.Operator.GREATER_THAN_OR_EQUAL;
import static io.antigen.runtime.rule.Statement.Connective.AND;
import static io.antigen.runtime.rule.Statement.Connective.IMPLIES;
import static io.antigen.runtime.rule.Statement.Connective.OR;
import static io.antigen.runtime.rule.Term.Own.REQUEST_BODY;
import static io.antigen.runtime.rule.Term.Own.RESPONSE_BODY;
import static io.antigen.runtime.rule.Term.Own.RESPONSE_CODE;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Statement.Joined;
import io.antigen.runtime.rule.Statement.Not;
import io.antigen.runtime.rule.Statement.Quantified;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What formulas in APOSTL make of a world, and the lies that they tell in it. */
class StatementTest {
  private static final Term ROOM = new Term.Variable("r");
  private static final Term ROOMS = Term.body("/rooms");
  private static final Term ROOM_CODE = Term.code("/rooms/{}", new Term.Named("id"));

  private String sent = "{}";
  private Reply own = reply(201, "{'id':2,'beds':3}");
  private Reply later = reply(200, "[{'id':1,'beds':2},{'id':2,'beds':3}]");
  private Reply earlier = reply(200, "[{'id':1,'beds':2}]");

  private static Json json(String singleQuoted) {
    return Json.parse(singleQuoted.replace('\'', '"'));
  }

  private static Reply reply(int status, String body) {
    return new Reply(status, json(body));
  }

  private static Clause is(Operand subject, Operator operator, int number) {
    return Field.of(subject).is(operator, Operand.number(String.valueOf(number)));
  }

  private World world() {
    return new World(
        new World.Sent(Map.of(), Map.of(), json(sent), Set.of("id")),
        Optional.of(own),
        address -> Optional.of(later).filter(unused -> address.url().startsWith("/rooms")),
        address -> Optional.of(earlier));
  }

  private Judgement judge(Statement statement) {
    return Formula.stating(statement).judge(world());
  }

  private String evidence(Statement statement) {
    return judge(statement).evidence((path, value) -> value.toString());
  }

  private List<String> lies(Statement statement, Reply victim) {
    return Formula.stating(statement).faults(Set.of(Quantifier.ALL)).stream()
        .flatMap(fault -> fault.applyTo(world(), victim).stream())
        .map(
            lie ->
                lie.status().orElse(victim.status())
                    + " "
                    + lie.after().toString().replace('"', '\''))
        .toList();
  }

  @Test
  void aLieGoesOnlyIntoTheResponseThatTheClauseReads() {
    Clause beds = is(RESPONSE_BODY.member("beds"), GREATER_THAN, 0);

    assertThat(lies(beds, own)).containsExactly("201 {'id':2,'beds':0}", "201 {'id':2,'beds':-1}");
    assertThat(lies(beds, later)).isEmpty();
    assertThat(lies(new Joined(beds, AND, beds), own)).hasSize(2);
    assertThat(Formula.stating(is(REQUEST_BODY.member("beds"), EQUALS, 3)).then()).isEmpty();
  }

  @Test
  void aLieThatLeavesTheFormulaTrueOrFindsItFalseIsNotTold() {
    Clause beds = is(RESPONSE_BODY.member("beds"), EQUALS, 3);

    assertThat(lies(new Joined(beds, OR, is(RESPONSE_CODE, EQUALS, 201)), own)).isEmpty();
    assertThat(lies(new Joined(beds, AND, is(RESPONSE_CODE, EQUALS, 200)), own)).isEmpty();
    assertThat(lies(new Joined(beds, IMPLIES, is(RESPONSE_BODY.member("id"), EQUALS, 2)), own))
        .containsExactly("201 {'id':3,'beds':3}");
  }

  @Test
  void anOperationsOwnStatusStaysASuccessWithABody() {
    assertThat(lies(is(RESPONSE_CODE, EQUALS, 201), own)).containsExactly("200 {'id':2,'beds':3}");
    assertThat(lies(is(RESPONSE_CODE, Operator.LESS_THAN, 400), own)).isEmpty();
    assertThat(lies(is(RESPONSE_CODE, Operator.NOT_EQUALS, 204), own)).isEmpty();
  }

  @Test
  void aLaterGetMissesWhatIsThereOrFindsWhatIsGone() {
    assertThat(lies(is(ROOM_CODE, EQUALS, 200), later)).containsExactly("404 {}");
    later = reply(404, "{'error':1}");
    earlier = reply(200, "{'id':2}");
    assertThat(lies(is(ROOM_CODE, EQUALS, 404), later)).containsExactly("200 {'id':2}");
    assertThat(judge(is(ROOM_CODE, EQUALS, 404)).addresses())
        .map(Address::toString)
        .containsExactly("/rooms/2");
  }

  @Test
  void aSumIsSolvedForTheResponsesValueAndAConditionHasNoFault() {
    Clause spare =
        is(
            new Term.Sum(RESPONSE_BODY.member("beds"), Operand.number("1"), true),
            GREATER_THAN_OR_EQUAL,
            1);

    assertThat(lies(spare, own)).containsExactly("201 {'id':2,'beds':1}");
    assertThat(Formula.stating(new Joined(is(RESPONSE_CODE, EQUALS, 201), IMPLIES, spare)).then())
        .map(Clause::toString)
        .containsExactly("response_body(this).beds >= 1 + 1");
  }

  @Test
  void aWrongLengthIsTheOneFromBeforeTheRequest() {
    Term count = ROOMS.member("length");
    Statement grew =
        Field.of(new Term.Sum(count, Operand.number("1"), true))
            .is(EQUALS, new Term.Previous(count));
    assertThat(lies(grew, later)).containsExactly("200 [{'id':1,'beds':2}]");

    earlier = later;
    later = reply(200, "[{'id':1,'beds':2}]");
    assertThat(lies(is(count, EQUALS, 1), later))
        .containsExactly("200 [{'id':1,'beds':2},{'id':2,'beds':3}]");
  }

  @Test
  void anEchoMayHoldMoreThanWasSentAndIsBrokenInALeafThatIsNoId() {
    sent = "{'ownerId':4,'tags':[{'n':1}]}";
    own = reply(201, "{'id':2,'ownerId':4,'tags':[{'n':1,'id':9}]}");
    Clause echo = Field.of(RESPONSE_BODY).is(EQUALS, REQUEST_BODY);
    Clause turned = Field.of(REQUEST_BODY).is(EQUALS, RESPONSE_BODY);

    assertThat(lies(echo, own))
        .containsExactly("201 {'id':2,'ownerId':4,'tags':[{'n':2,'id':9}]}")
        .isEqualTo(lies(turned, own));

    own = reply(201, "{'id':2,'ownerId':4,'tags':[]}");
    assertThat(evidence(echo))
        .isEqualTo("response_body(this).tags is [], request_body(this).tags is [{\"n\":1}]");
  }

  @Test
  void quantifiersChooseTheElementsThatAreBroken() {
    Clause roomy = is(ROOM.member("beds"), GREATER_THAN_OR_EQUAL, 1);

    assertThat(lies(new Quantified(true, "r", ROOMS, roomy), later))
        .containsExactly(
            "200 [{'id':1,'beds':0},{'id':2,'beds':3}]",
            "200 [{'id':1,'beds':2},{'id':2,'beds':0}]");
    assertThat(lies(new Quantified(false, "r", ROOMS, roomy), later))
        .containsExactly("200 [{'id':1,'beds':0},{'id':2,'beds':0}]");
    assertThat(
            lies(
                new Not(new Quantified(false, "r", ROOMS, is(ROOM.member("id"), EQUALS, 7))),
                later))
        .containsExactly(
            "200 [{'id':7,'beds':2},{'id':2,'beds':3}]",
            "200 [{'id':1,'beds':2},{'id':7,'beds':3}]");
  }

  @Test
  void whatIsUnknownDecidesNothingAndWhatNeverAppliedDoesNotHold() {
    Clause unknown = is(Term.code("/elsewhere"), EQUALS, 200);
    Clause no = is(RESPONSE_CODE, EQUALS, 200);
    Clause yes = is(RESPONSE_BODY.member("id"), EQUALS, 2);

    assertThat(
            Stream.of(
                    new Joined(unknown, OR, no),
                    new Joined(unknown, AND, no),
                    new Joined(unknown, IMPLIES, no),
                    new Joined(unknown, IMPLIES, yes),
                    new Joined(no, IMPLIES, yes),
                    new Joined(yes, IMPLIES, yes))
                .map(
                    each -> Formula.stating(each).check(world()).map(Enum::name).orElse("unknown")))
        .containsExactly("unknown", "BROKEN", "unknown", "NOT_TRIGGERED", "NOT_TRIGGERED", "HOLDS");
  }

  @Test
  void evidenceNamesTheFirstCulpritsAlone() {
    later = reply(200, "[9,1,2,3,4,5,6]");
    Statement large = new Quantified(true, "r", ROOMS, is(ROOM, GREATER_THAN, 8));

    assertThat(evidence(large)).isEqualTo("r is 1, r is 2, r is 3, r is 4, r is 5, r is 6");
    assertThat(judge(large).weight()).isEqualTo(6);
    later = reply(200, "[1,2,3,4,5,6,7]");
    assertThat(evidence(large)).endsWith("r is 6, ...");
  }

  @Test
  void aFieldThatTheServerAssignsIsReadFromTheResponse() {
    sent = "{'beds':3}";
    Statement both =
        new Joined(
            is(REQUEST_BODY.member("id"), EQUALS, 2),
            AND,
            is(REQUEST_BODY.member("beds"), GREATER_THAN, 1));

    assertThat(judge(both).answer()).isEqualTo(Judgement.Answer.TRUE);
    assertThat(judge(both).thresholds())
        .map(Object::toString)
        .containsExactly("request_body(this).id=2", "request_body(this).beds=1");
  }

  @Test
  void aStatementPrintsWithTheBracketsThatItNeeds() {
    Clause a = is(ROOM, EQUALS, 1);
    Clause b = Field.of(new Term.Previous(ROOM)).is(Operator.IS_NULL);
    Statement all = new Joined(new Joined(a, AND, new Not(b)), AND, new Joined(a, OR, b));

    assertThat(Formula.stating(new Quantified(false, "r", ROOMS, all)))
        .hasToString(
            "exists r in response_body(GET /rooms) :- r == 1 && !(previous(r) == null) && (r == 1 || previous(r) == null)");
    assertThat(new Joined(new Joined(a, IMPLIES, a), IMPLIES, a))
        .hasToString("(r == 1 => r == 1) => r == 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'a':[1,2],'b':null} | {'b':null,'a':[1.0,2]} | true  | true
          {'a':1,'b':2}        | {'a':1}                | false | true
          {'a':1}              | {'a':2}                | false | false
          [1,2]                | [1]                    | false | false
          [1,2]                | [1,3]                  | false | false
          []                   | {}                     | false | false
          """)
  void containersAreComparedValueByValue(String whole, String part, boolean same, boolean covers) {
    assertThat(Values.same(json(whole), json(part))).isEqualTo(same);
    assertThat(Values.covers(json(whole), json(part))).isEqualTo(covers);
  }

  @Test
  void onlyAnEditOfAContainerIsWithinTheBody() {
    Optional<String> none = Optional.empty();

    assertThat(
            Stream.of(
                    new Change(json("{}"), List.of(), OptionalInt.empty(), none),
                    new Change(json("{}"), List.of(), OptionalInt.of(404), none),
                    new Change(
                        json("{}"), List.of(), OptionalInt.empty(), Optional.of("text/plain")),
                    new Change(json("5"), List.of(), OptionalInt.empty(), none))
                .map(Change::isWithinBody))
        .containsExactly(true, false, false, false);
  }
}
