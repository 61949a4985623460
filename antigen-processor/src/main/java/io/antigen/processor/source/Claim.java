package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Position;
import io.antigen.runtime.rule.Clause;
import java.util.List;

/** A clause as it was written: its field has no type yet. */
public record Claim(
    Clause clause, Position fieldAt, Position operatorAt, List<Position> operandsAt) {}
