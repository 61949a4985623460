package io.antigen.runtime.verdict;

import io.antigen.runtime.suite.TestName;

/**
 * How one test can close the gap that one fault went through. It holds no credential.
 *
 * @param fault its {@link Findings#faultId}
 * @param testId the test's unique id in the JUnit Platform
 * @param place where the test gets the response, such as {@code OrdersTest.java:41}; may be empty
 * @param code an assertion to paste after {@code then()}; empty unless the client is RestAssured
 * @param words what to assert, as a sentence
 * @param before the part of the real response that the fault changed, with some of what is around
 *     it
 * @param after the same part with the fault in it
 * @param rank of several fixes for one fault, the lowest is the best
 */
public record Fix(
    String fault,
    String testId,
    TestName test,
    String place,
    String code,
    String words,
    String before,
    String after,
    int rank) {}
