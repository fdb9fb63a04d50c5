# `make generate` runs this from the top of the repository.
version: v2
plugins:
  - local: [go, tool, protoc-gen-go]
    out: .
    opt: module=github.com/gamesd/gamesd
  - local: [go, tool, protoc-gen-go-grpc]
    out: .
    opt: module=github.com/gamesd/gamesd
