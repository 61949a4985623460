spec: ../orders/src/test/resources/antigen/generation/api-specs.yaml
