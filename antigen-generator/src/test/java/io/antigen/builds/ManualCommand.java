package io.antigen.builds;

import static org.assertj.core.api.Assertions.assertThat;

/**
 * The manual's shell commands, each of which a whole-project test takes from here. ManualTest fails
 * unless these are the manual's words.
 */
public enum ManualCommand {
  ALIAS("alias antigen=\"java -jar '$PWD/antigen-generator/target/antigen.jar'\""),
  INIT("java -jar <this checkout>/antigen-generator/target/antigen.jar init"),
  INIT_WITH_SPEC("antigen init --spec openapi.yaml"),
  GRADE("mvn test -DrunWithAntigen=true"),
  GRADE_WITH_GRADLE("gradle test -DrunWithAntigen=true"),
  GRADE_IN_FORKS("mvn test -DrunWithAntigen=true -DforkCount=2"),
  GRADE_A_SHARD("mvn -B test -DrunWithAntigen=true -Dantigen.shard=${{ matrix.shard }}/4"),
  GRADE_OFFLINE("mvn test -Dtest=AntigenReplaySuite"),
  SAVE_RECORDINGS("mvn test -DrunWithAntigen=true -Dantigen.saveRecordings=true"),
  UPDATE_BASELINE("mvn test -DrunWithAntigen=true -Dantigen.updateBaseline"),
  ADD_BASELINE("git add src/test/resources/antigen/baseline.txt"),
  MERGE_FORKS("java -jar antigen.jar merge target/antigen"),
  MERGE_SHARDS("java -jar antigen.jar merge shards --report-dir report"),
  SHOW_SUMMARY("cat target/antigen/antigen_summary.md >> \"$GITHUB_STEP_SUMMARY\""),
  SHOW_MERGED_SUMMARY("cat report/antigen_summary.md >> \"$GITHUB_STEP_SUMMARY\""),
  POST_SUMMARY("gh pr comment --body-file target/antigen/antigen_summary.md"),
  START_ORDERS("mvn -q compile exec:java@api"),
  GENERATE(
      "mvn -q exec:java -Dexec.args=\"generate --provider builtin --threshold-on spec_derivable\""),
  TEST("mvn test"),
  START_TOURNAMENTS(
      "./mvnw -q -f samples/tournaments compile exec:java -Dexec.args=DANGLING_ENROLLMENT"),
  VERIFY(
      "java -jar antigen-generator/target/antigen.jar verify --spec samples/tournaments/openapi.yaml");

  private final String text;

  ManualCommand(String text) {
    this.text = text;
  }

  public String text() {
    return text;
  }

  /** What follows another command that it starts with. */
  String beyond(ManualCommand start) {
    assertThat(text).startsWith(start.text);
    return text.substring(start.text.length());
  }

  String lastWord() {
    return text.substring(text.lastIndexOf(' ') + 1);
  }
}
