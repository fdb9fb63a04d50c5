version: v2
clean: true
inputs:
  - directory: ../../proto
plugins:
  - local: protoc-gen-es
    out: src/gen
    opt: [target=ts]
