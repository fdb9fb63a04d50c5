version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    depguard:
      # Imports run one way; docs/architecture.md draws it.
      rules:
        engine:
          files: ["**/engine/**", "!$test", "!**/engine/internal/enginetest/**", "!**/engine/internal/strength/**"]
          list-mode: strict
          allow:
            - cmp
            - errors
            - fmt
            - iter
            - maps
            - math
            - regexp
            - runtime$
            - slices
            - strconv
            - strings
            - sync
            - unicode
            - unsafe
            - weak
            - github.com/gamesd/gamesd/engine
        client-has-no-rules:
          files: ["**/client/**"]
          deny:
            - pkg: github.com/gamesd/gamesd/engine
              desc: the client draws what the server says
        client-has-no-server:
          files: ["**/client/**", "!$test", "!**/client/cmd/gamecli/main.go"]
          deny:
            - pkg: github.com/gamesd/gamesd/server
              desc: only gamecli's main embeds the server
        server-has-no-client:
          files: ["**/server/**", "!$test"]
          deny:
            - pkg: github.com/gamesd/gamesd/client
              desc: the server does not know its clients
        api-stops-at-rpc:
          files:
            - "**/server/internal/**"
            - "!**/server/internal/rpc/**"
            - "!**/server/internal/convert/**"
            - "!**/server/internal/load/**"
            - "!$test"
          deny:
            - pkg: github.com/gamesd/gamesd/gen
              desc: the API's types stop at rpc and convert
    misspell:
      locale: ""
  exclusions:
    generated: strict
    presets: [std-error-handling]
    rules:
      - path: client/(internal/classic|cmd/gamecli)/ # the Diamantes screens are in Spanish
        linters: [misspell]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/gamesd/gamesd]
