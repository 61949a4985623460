spec: openapi.yaml
