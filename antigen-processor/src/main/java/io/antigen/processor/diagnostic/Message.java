package io.antigen.processor.diagnostic;

import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.WARNING;

import java.util.Locale;
import javax.tools.Diagnostic.Kind;

/** Everything that the processor says about a file. Each message ends in its remedy. */
public enum Message {
  UNREADABLE(ERROR, "This file cannot be read (%s). Check that it is a file that you may open."),
  NOT_UTF8(ERROR, "This file is not UTF-8 text. Save it as UTF-8."),
  SYNTAX(
      ERROR,
      "This cannot be parsed: %s. Indent with spaces, and quote any value that holds *, [, { or ': '."),
  UNKNOWN_ALIAS(ERROR, "'*%s' names no anchor before it. If it is a glob, put it in quotes."),
  TOO_MANY_ALIASES(ERROR, "This file's aliases stand for over %,d values. Nest them less deeply."),
  TOO_LARGE(
      ERROR, "This file is larger than %d MB. Cut it down to the operations that the tests use."),
  TOO_MANY_VALUES(
      ERROR, "This file has over %,d values. Cut it down to the operations that the tests use."),
  TOO_DEEP(ERROR, "This is nested more than %d levels deep. Flatten it; in a spec, use $ref."),
  TOO_TANGLED(
      ERROR,
      "This schema has $ref, allOf, oneOf and anyOf nested over %d deep, or over %,d of them. Flatten it."),
  TOO_MANY_SCHEMAS(
      ERROR,
      "The responses reach over %,d schemas or %,d properties. Cut the spec down, or leave 'spec' out of simulation.sources."),
  NOT_FETCHED(
      ERROR, "'%s' could not be fetched (%s). Check the URL, or save the file in the project."),
  DUPLICATE_KEY(ERROR, "'%s' is already given on line %d. Merge the two, or remove one."),
  SECOND_FILE(ERROR, "This file has the same job as %s. Merge the two."),
  IGNORED_FILE(WARNING, "Antigen does not read this file. %s"),

  WRONG_FORM(ERROR, "Found %s here. Write %s."),
  UNKNOWN_KEY(ERROR, "'%s' is not a key here. %s"),
  MISPLACED_KEY(ERROR, "'%s' does not belong here. Move it under '%s'."),
  MISSING_KEY(ERROR, "'%s' is missing. Add it, such as '%1$s: %s'."),
  BAD_VALUE(ERROR, "'%s' is not a value of '%s'. Write %s."),
  EMPTY_LIST(ERROR, "'%s' lists nothing. Add an entry, or remove it."),
  BAD_ESCAPE(ERROR, "A backslash starts an escape in this file. Write paths with / or \\\\."),
  UNKNOWN_CLASS(WARNING, "There is no class '%s' among the tests. Check its package and spelling."),

  BAD_PATH(ERROR, "'%s' is not a path. Write it like /orders/{id}, with no host or query."),
  COLON_PARAMETER(
      WARNING, "'%s' matches only a path that has that very colon. For a parameter, write '%s'."),
  UNKNOWN_METHOD(ERROR, "'%s' is not an HTTP method. %s"),
  DUPLICATE_NAME(ERROR, "%s already has a rule named '%s', at %s. Rename one of them."),
  BESIDE_THEN(ERROR, "'%s' cannot stand beside 'then'. Move it into 'then', which takes a list."),
  BAD_FIELD(ERROR, "%s"),
  UNKNOWN_OPERATOR(ERROR, "'%s' is not an operator. %s"),
  MISSING_OPERATOR(
      ERROR, "Nothing is said about this field. Add an operator, such as 'is_not_null: true'."),
  BAD_BOUND(
      ERROR,
      "'%s' cannot order by %s. Write a number, an ISO date or date-time, or a field such as $.total."),
  NULL_OPERAND(
      ERROR,
      "'%s' never holds with null. Use 'is_null' or 'is_not_null', or quote \"null\" if it is text."),
  BAD_PATTERN(
      ERROR, "'%s' is not a regular expression (%s). Correct it, and put it in single quotes."),
  WRONG_TYPE(
      ERROR, "The spec makes '%s' %s, so '%s' can never hold. Change the field or the operator."),
  ABOUT_REQUEST(
      ERROR,
      "No response can break a rule about %s. Name a field of the response, and make this its operand."),
  UNKNOWN_PARAMETER(ERROR, "This path has no parameter '%s'. %s"),
  UNSHARED_WILDCARD(
      ERROR,
      "'%s' means the element that the same [*] means in the response, and no field here has it. Write an index instead."),
  UNKNOWN_QUERY(WARNING, "The spec has no query parameter '%s' here. %s"),
  CONTRADICTION(ERROR, "No value satisfies '%s' together with '%s'. Change or remove one of them."),

  BESIDE_FORMULA(
      ERROR, "'%s' cannot stand beside 'formula'. Say it in the formula, or remove one."),
  FORMULA_SYNTAX(
      ERROR,
      "'%s' cannot stand here in a formula. Write it like response_code(GET /orders/{id}) == 200."),
  FORMULA_CUT_SHORT(
      ERROR, "This formula ends too soon. Finish its comparison, and close its brackets."),
  FORMULA_TOO_LARGE(
      ERROR,
      "A formula may have %,d characters and %d operators and brackets, nested %d deep. Split this one into several."),
  UNBOUND_NAME(
      ERROR,
      "'%s' is not bound. Bind it with 'for' or 'exists', or put it in double quotes if it is text."),
  UNBOUND_IN_URL(
      ERROR,
      "'%s' is not bound, and is no path parameter and no field of the request or the response. Use one of those."),
  NOT_GET(ERROR, "A formula must change nothing, so it cannot call %s. Call GET."),
  GET_HAS_NO_BODY(ERROR, "A GET has no request body. Write response_body, or request_body(this)."),
  NO_REQUEST_HERE(
      ERROR, "An invariant is about no one request, so it cannot use %s. Move it to x-ensures."),
  NO_RESPONSE_YET(
      ERROR,
      "A precondition comes before the response, so it cannot use %s. Move it to x-ensures."),
  NO_SUCH_PARAMETER(ERROR, "There is no path parameter %d: this path has %d. Count from 0."),
  NOTHING_TO_QUANTIFY(ERROR, "The spec makes %s %s, which has no elements. Name an array."),
  NOTHING_TO_BREAK(
      ERROR, "No response can break this formula. Compare something in response_body(this)."),

  UNKNOWN_ENDPOINT(WARNING, "The spec has no %s. %s"),
  UNKNOWN_FIELD(WARNING, "The spec has no field '%s' in %s. %s"),
  UNKNOWN_VALUE(WARNING, "The spec does not list %s for '%s'. %s"),
  NOT_AN_ARRAY(ERROR, "The spec makes %s %s, which has no elements. Remove the brackets after it."),
  NOT_AN_OBJECT(ERROR, "The spec makes %s %s, which has no field '%s'. End the path before it."),
  KEY_IN_ARRAY(ERROR, "The spec makes %s an array, which has no field '%s'. Write '%s'."),
  NEVER_MATCHES(
      ERROR,
      "The spec makes '%s' %s, so '%s' can never compare it with %s. Change the field or the operand."),
  NEVER_EMPTY(ERROR, "The spec makes '%s' %s, which cannot be empty. Use 'is_not_null'."),

  MISSING_SPEC(
      ERROR,
      "There is no file '%s' in the project, in antigen/ or in antigen/generation/. Correct the path."),
  NO_PLATFORM(
      WARNING,
      "Antigen starts only when tests run on the JUnit Platform, so these will not be graded. For JUnit 4, add the test dependency org.junit.vintage:junit-vintage-engine."),
  EMPTY_SPEC(
      WARNING,
      "This OpenAPI document is empty, so it gives no rules and checks none. Fill it in, or remove it and any setting that names it."),
  NOT_A_SPEC(
      ERROR,
      "This is not an OpenAPI document. Start it with 'openapi: 3.1.0', 'openapi: 3.0.3' or 'swagger: \"2.0\"'."),
  METHOD_CASE(
      WARNING, "OpenAPI spells methods in lower case, so this operation is left out. Write '%s'."),
  SPEC_VERSION(
      ERROR,
      "Version %s is not supported. Convert the document to OpenAPI 3.2, 3.1, 3.0 or Swagger 2.0."),
  BROKEN_SPEC(
      ERROR, "This OpenAPI document cannot be read (%s). Check it with an OpenAPI validator."),
  REMOTE(
      WARNING,
      "'%s' is not fetched, so rules are not checked against it. Save it in the project, and name that file."),
  DANGLING_REF(
      WARNING, "'%s' leads nowhere, so rules are not checked against it. Correct the $ref.");

  final Kind kind;
  private final String template;

  /** The words, for a mistake that is found too late to be collected. */
  public String text(Object... arguments) {
    return String.format(Locale.ROOT, template, arguments);
  }

  Message(Kind kind, String template) {
    this.kind = kind;
    this.template = template;
  }
}
