jdk:
  - openjdk17
install:
  - ./mvnw -B -ntp install -Prelease -Dmaven.test.skip=true -Dspotless.check.skip=true
