invariants:
  /things/RestAssured: &rules
    GET:
      invariants:
        - {name: checked, field: count, greater_than_or_equal: 1}
        - {name: unchecked, field: name, is_not_empty: true}
  /things/java.net.http: *rules
  /things/HttpURLConnection: *rules
  /things/OkHttp: *rules
  /things/Retrofit: *rules
  /things/Apache4: *rules
  /things/Apache5: *rules
  /things/RestTemplate: *rules
  /things/RestClient: *rules
  /things/TestRestTemplate: *rules
  /things/WebTestClient: *rules
  /things/WireMock: *rules
