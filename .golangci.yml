version: "2"

run:
  allow-parallel-runners: true
  build-tags: [cluster, testgame]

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
          files: ["**/engine/**", "!$test", "!**/engine/internal/enginetest/**", "!**/engine/internal/strength/**", "!**/policy/train/**"]
          list-mode: strict
          allow:
            - cmp
            - crypto/sha256
            - embed
            - encoding/binary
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
          files: ["**/client/**", "!**/client/internal/judge/**"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/engine/phrase
          deny:
            - pkg: github.com/gamesd/gamesd/engine
              desc: the client draws what the server says; only the judge is a referee
        judge-has-no-server:
          files: ["**/client/internal/judge/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/server/boards
            - github.com/gamesd/gamesd/server/sheet
          deny:
            - pkg: github.com/gamesd/gamesd/server
              desc: the judge shares only the boards and the sheets with the server
        client-has-no-server:
          files: ["**/client/**", "!$test", "!**/client/cmd/gamecli/main.go", "!**/client/internal/judge/**"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/server/disk
          deny:
            - pkg: github.com/gamesd/gamesd/server
              desc: only gamecli's main embeds the server
        # Each package of gamecli imports only those beneath it.
        client-commands:
          files: ["**/client/internal/commands/*/**", "**/client/internal/cli/**", "!$test"]
          deny:
            - {pkg: github.com/gamesd/gamesd/client/internal/commands, desc: only package commands knows the groups}
        client-current:
          files: ["**/client/internal/current/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/client/internal/selection
            - github.com/gamesd/gamesd/client/internal/judge
            - github.com/gamesd/gamesd/client/internal/protocol
            - github.com/gamesd/gamesd/client/internal/output
            - github.com/gamesd/gamesd/client/internal/account
            - github.com/gamesd/gamesd/client/internal/render
            - github.com/gamesd/gamesd/client/internal/failure
            - github.com/gamesd/gamesd/client/internal/terminal
            - github.com/gamesd/gamesd/client/internal/wording
          deny: &only-packages-beneath
            - pkg: github.com/gamesd/gamesd/client/internal
              desc: a package of gamecli imports only those beneath it
        client-selection:
          files: ["**/client/internal/selection/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/client/internal/output
            - github.com/gamesd/gamesd/client/internal/account
            - github.com/gamesd/gamesd/client/internal/render
            - github.com/gamesd/gamesd/client/internal/failure
            - github.com/gamesd/gamesd/client/internal/wording
          deny: *only-packages-beneath
        client-programs:
          files: ["**/client/internal/judge/**", "**/client/internal/runner/**", "**/client/internal/protocol/**", "**/client/internal/process/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/client/internal/judge
            - github.com/gamesd/gamesd/client/internal/protocol
            - github.com/gamesd/gamesd/client/internal/process
            - github.com/gamesd/gamesd/client/internal/retry
            - github.com/gamesd/gamesd/client/internal/failure
            - github.com/gamesd/gamesd/client/internal/terminal
            - github.com/gamesd/gamesd/client/internal/wording
          deny: *only-packages-beneath
        client-output:
          files: ["**/client/internal/output/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/client/internal/render
            - github.com/gamesd/gamesd/client/internal/failure
            - github.com/gamesd/gamesd/client/internal/terminal
            - github.com/gamesd/gamesd/client/internal/wording
          deny: *only-packages-beneath
        # Connecting does not import drawing, nor drawing connecting.
        client-account:
          files: ["**/client/internal/account/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/client/internal/account
            - github.com/gamesd/gamesd/client/internal/failure
            - github.com/gamesd/gamesd/client/internal/terminal
            - github.com/gamesd/gamesd/client/internal/wording
          deny: *only-packages-beneath
        client-classic:
          files: ["**/client/internal/classic/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/client/internal/account/api
            - github.com/gamesd/gamesd/client/internal/retry
            - github.com/gamesd/gamesd/client/internal/terminal
            - github.com/gamesd/gamesd/client/internal/wording
          deny: *only-packages-beneath
        client-drawing:
          files: ["**/client/internal/render/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/client/internal/failure
            - github.com/gamesd/gamesd/client/internal/terminal
            - github.com/gamesd/gamesd/client/internal/wording
          deny: *only-packages-beneath
        client-terminal:
          files: ["**/client/internal/failure/**", "**/client/internal/terminal/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/client/internal/terminal
            - github.com/gamesd/gamesd/client/internal/wording
          deny: *only-packages-beneath
        client-wording:
          files: ["**/client/internal/wording/**", "**/client/internal/retry/**", "!$test"]
          deny: *only-packages-beneath
        server-has-no-client:
          files: ["**/server/**", "!$test", "!**/server/cmd/gamesd/**"]
          deny: &no-client
            - pkg: github.com/gamesd/gamesd/client
              desc: the server does not know its clients; only gamesd's main package takes the page from client/web
        gamesd-has-only-the-page:
          files: ["**/server/cmd/gamesd/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/client/web$
          deny: *no-client
        # Each group of the server imports itself and those beneath it. `store$` is the
        # interfaces without their implementations.
        server-api:
          files: ["**/server/internal/api/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/server/internal/api
            - github.com/gamesd/gamesd/server/internal/admin
            - github.com/gamesd/gamesd/server/internal/play
            - github.com/gamesd/gamesd/server/internal/search
            - github.com/gamesd/gamesd/server/internal/state
            - github.com/gamesd/gamesd/server/internal/store$
            - github.com/gamesd/gamesd/server/internal/model
          deny: &only-groups-beneath
            - pkg: github.com/gamesd/gamesd/server/internal
              desc: a group imports only those beneath it, and the store through its interfaces
        server-admin:
          files: ["**/server/internal/admin/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/server/internal/admin
            - github.com/gamesd/gamesd/server/internal/play
            - github.com/gamesd/gamesd/server/internal/search
            - github.com/gamesd/gamesd/server/internal/state
            - github.com/gamesd/gamesd/server/internal/store
            - github.com/gamesd/gamesd/server/internal/model
          deny: *only-groups-beneath
        server-play:
          files: ["**/server/internal/play/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/server/internal/play
            - github.com/gamesd/gamesd/server/internal/search
            - github.com/gamesd/gamesd/server/internal/state
            - github.com/gamesd/gamesd/server/internal/store$
            - github.com/gamesd/gamesd/server/internal/model
          deny: *only-groups-beneath
        server-search:
          files: ["**/server/internal/search/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/server/internal/search
            - github.com/gamesd/gamesd/server/internal/state
            - github.com/gamesd/gamesd/server/internal/store$
            - github.com/gamesd/gamesd/server/internal/model
          deny: *only-groups-beneath
        # It writes the score files, so it knows the data directory.
        server-state:
          files: ["**/server/internal/state/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/server/internal/state
            - github.com/gamesd/gamesd/server/internal/store$
            - github.com/gamesd/gamesd/server/internal/store/datadir
            - github.com/gamesd/gamesd/server/internal/model
          deny: *only-groups-beneath
        server-store:
          files: ["**/server/internal/store/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/server/internal/store
            - github.com/gamesd/gamesd/server/internal/model
          deny: *only-groups-beneath
        server-model:
          files: ["**/server/internal/model/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/gamesd/gamesd/server/internal/model
          deny: *only-groups-beneath
        model-is-pure:
          files: ["**/server/internal/model/**", "!$test"]
          deny:
            - {pkg: os, desc: the model does no I/O}
            - {pkg: net, desc: the model does no I/O}
            - {pkg: github.com/gamesd/gamesd/server/disk, desc: the model does no I/O}
        files-go-through-the-store:
          files: ["**/server/internal/api/**", "**/server/internal/play/**", "**/server/internal/search/**", "!$test"]
          deny:
            - {pkg: github.com/gamesd/gamesd/server/disk, desc: these reach storage through the store's interfaces}
        lab-is-for-tests:
          files: ["**/server/**", "!$test", "!**/server/internal/lab/**"]
          deny:
            - pkg: github.com/gamesd/gamesd/server/internal/lab
              desc: lab is for tests and benchmarks
        api-stops-at-rpc:
          files:
            - "**/server/internal/**"
            - "!**/server/internal/api/rpc/**"
            - "!**/server/internal/api/convert/**"
            - "!**/server/internal/lab/load/**"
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
      - path: client/(internal/(classic|protocol|judge|commands/marking)|cmd/gamecli)/ # the Diamantes screens and the notes for students are in Spanish
        linters: [misspell]
      - path: server/sheet/ # the headings are in Spanish too
        linters: [misspell]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/gamesd/gamesd]
