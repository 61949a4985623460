package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.antigen.processor.source.Credential;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter.In;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The code that gives a request its credentials: the user's, or else those of a login. */
final class Signing {
  private final Recipes recipes;
  private final Map<Credential, MethodSpec> methods = new LinkedHashMap<>();

  Signing(Recipes recipes) {
    this.recipes = recipes;
  }

  /** The methods that the code so far calls. */
  List<MethodSpec> methods() {
    return List.copyOf(methods.values());
  }

  /** What is done to {@code request} before it is sent. */
  CodeBlock before(Endpoint endpoint) {
    Credential provided = provided(endpoint).orElse(null);
    if (provided == null) {
      return needed(endpoint)
          .filter(credential -> credential.in() == In.QUERY)
          .map(key -> CodeBlock.of("withKey(request, $S);\n", key.name()))
          .orElse(CodeBlock.of(""));
    }
    CodeBlock.Builder code = CodeBlock.builder();
    if (Caution.editsOwnAccount(endpoint, recipes)) {
      code.add(
          "$T.assumeFalse(Api.hasHeader($S),$W$S);\n",
          TestMethod.ASSUMPTIONS,
          header(provided),
          "This would change the account of the credential that was given");
    }
    return code.add("$N(request);\n", methods.computeIfAbsent(provided, this::signIn)).build();
  }

  /** What is done with {@code answer}. The call is tried anyway, as a service may be left open. */
  CodeBlock after(Endpoint endpoint) {
    return needed(endpoint)
        .filter(credential -> credential.in() != In.QUERY && provided(endpoint).isEmpty())
        .map(
            credential ->
                CodeBlock.builder()
                    .beginControlFlow("if (lacks($S))", header(credential))
                    .add("answer.skipOn(401, $S);\n", "Set -Dantigen.header." + header(credential))
                    .endControlFlow()
                    .build())
        .orElse(CodeBlock.of(""));
  }

  private Optional<Credential> needed(Endpoint endpoint) {
    return endpoint.isSecured() ? Optional.of(endpoint.security().get(0).get(0)) : Optional.empty();
  }

  private Optional<Credential> provided(Endpoint endpoint) {
    return recipes
        .login()
        .filter(login -> endpoint.isSecured() && recipes.of(login.endpoint()).obstacle().isEmpty())
        .flatMap(login -> login.provides(endpoint));
  }

  private MethodSpec signIn(Credential credential) {
    Login login = recipes.login().orElseThrow();
    CodeBlock session = recipes.fixture(login.endpoint());
    return MethodSpec.methodBuilder(recipes.names().take("sign in"))
        .addParameter(OperationsClass.REQUEST, "request")
        .beginControlFlow("if (lacks($S))", header(credential))
        .addCode(
            login
                .token()
                .map(
                    path ->
                        CodeBlock.of(
                            "request.header($S, $S + $L.$L);\n",
                            credential.name(),
                            Login.prefix(credential),
                            session,
                            Literals.call(
                                Ids.promises(login.endpoint(), path) ? "promised" : "field",
                                Literals.steps(path))))
                .orElseGet(() -> CodeBlock.of("request.cookies($L.cookies());\n", session)))
        .endControlFlow()
        .build();
  }

  private static String header(Credential credential) {
    return credential.in() == In.COOKIE ? "Cookie" : credential.name();
  }
}
