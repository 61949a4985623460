package io.antigen.runtime.code;

import java.util.Set;

/**
 * What some methods, and all that they call, can do to state that outlives them.
 *
 * @param reads the project's static fields that they read
 * @param changes those that they write, or whose objects they may change
 * @param reachesOut whether they may use state outside the project, such as a file or a database
 * @param isOpaque whether they may use the project's fields in ways that cannot be seen
 * @param leavesCallback whether they make an object that a client may call later
 */
record Effects(
    Set<Member> reads,
    Set<Member> changes,
    boolean reachesOut,
    boolean isOpaque,
    boolean leavesCallback) {}
