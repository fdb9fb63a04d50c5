# Playing, building and `make test` need only Go. Changing or testing the page needs Node. The other
# targets use buf and golangci-lint from the PATH, or else build them, which takes some minutes once.
BUF ?= $(or $(shell command -v buf),go run github.com/bufbuild/buf/cmd/buf@v1.66.0)
GOLANGCI_LINT ?= $(or $(shell command -v golangci-lint),go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2)

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
PROGRAMS := ./server/cmd/gamesd ./client/cmd/gamecli
BUILD_FLAGS = -ldflags '-X main.version=$(VERSION)'
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

DURATION ?= 5s
FUZZTIME ?= 2m
ROUNDS ?= 200
GAMES ?= 0

.PHONY: help play web gamecli build install test test-clients test-cluster test-web lint generate page compatible released dist policy strength bench load fuzz soak clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

play: gamecli ## Play at a prompt, with nothing to set up
	@bin/gamecli

web: gamecli ## Play in a browser, with nothing to set up
	@bin/gamecli web

gamecli:
	@test -x bin/gamecli || echo 'Building gamecli; the first time takes a minute.' >&2
	@go build $(BUILD_FLAGS) -o bin/ ./client/cmd/gamecli

build: ## Build gamesd and gamecli into bin/
	go build $(BUILD_FLAGS) -o bin/ $(PROGRAMS)

install: ## Install both into GOBIN, which is ~/go/bin by default
	go install $(BUILD_FLAGS) $(PROGRAMS)

test: ## Run the tests, with the race detector
	go test -race ./...
	go test -race -tags testgame -run Nim ./server ./client/cmd/gamecli

test-clients: ## Test the Python, TypeScript and Go examples against a real gamesd
	client/examples/test.sh

test-cluster: ## Test several servers on a real PostgreSQL, and the store and the server on it; TESTS=Fork
	go test -race -tags cluster -count 1 -p 1 -timeout 30m -run '$(TESTS)' ./server ./server/cmd/gamesd ./server/internal/store/postgres ./server/internal/lab/clustertest

test-web: page ## Lint the page, and test it in browsers against a real gamesd; TESTS=alak
	$(MAKE) build
	go build -tags testgame -o bin/testgame/ ./server/cmd/gamesd
	cd client/web && npm run check && npm test -- $(TESTS)

# The linter's cache holds absolute paths, so two clones cannot share one.
lint: ## Check the Go code, the direction of its imports, and the proto files
	go vet -tags cluster,testgame ./...
	GOLANGCI_LINT_CACHE='$(CURDIR)/bin/lint-cache' $(GOLANGCI_LINT) run
	$(BUF) lint
	$(BUF) format --diff --exit-code

generate: ## Write the Go code for the proto files
	$(BUF) generate --template proto/buf.gen.yaml

page: client/web/node_modules ## Build the page into client/web/dist, which is committed
	cd client/web && npm run build

client/web/node_modules: client/web/package-lock.json
	cd client/web && npm ci --no-audit --no-fund
	@touch $@

compatible: ## Check that the API, the stored records and the documented Go names fit the last release
	$(BUF) breaking proto --against .ci/released/api.binpb
	$(BUF) breaking server/internal --against .ci/released/records.binpb
	go vet .ci/released/usage.go

released: ## At a release, record the API and the stored records for `make compatible`
	$(BUF) build proto --exclude-source-info -o .ci/released/api.binpb
	$(BUF) build server/internal --exclude-source-info -o .ci/released/records.binpb

dist: ## Build the release archives into dist/; VERSION=, PLATFORMS=
	.ci/dist '$(VERSION)' $(PLATFORMS)

policy: ## Solve and train the 2048 policy's weights again; allow half an hour and 6 GB
	@mkdir -p bin
	go run ./engine/g2048/internal/policy/train >bin/weights.bin
	mv bin/weights.bin engine/g2048/internal/policy/weights.bin

strength: ## Measure the machines; GAME=alak, FIGURE=ratings and GAMES=20 cut it down
	go run ./engine/internal/strength -game '$(GAME)' -only '$(FIGURE)' -games $(GAMES)

bench: ## Run the Go benchmarks
	go test -run '^$$' -bench . ./...

load: ## Measure the server against a hollow one, and on PostgreSQL; DURATION=5s, FIGURES=all
	@go build $(BUILD_FLAGS) -o bin/ ./server/cmd/gamesd ./server/internal/lab/load
	@bin/load -gamesd bin/gamesd -dir bin -duration $(DURATION) -figures '$(FIGURES)'

fuzz: ## Run each fuzz target for FUZZTIME=2m
	@go test -list '^Fuzz' ./... | \
		awk '/^Fuzz/ { names[n++] = $$1 } /^ok/ { for (i = 0; i < n; i++) print $$2, names[i]; n = 0 }' | \
		while read -r package name; do \
			echo "$$name in $$package"; \
			go test -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 100x "$$package" || exit 1; \
		done

soak: ## Kill a loaded gamesd ROUNDS=200 times, and check that nothing is lost
	go test -count 1 -timeout 0 -v -run Kill ./server/internal/lab/crashtest -rounds $(ROUNDS)

clean: ## Delete bin/ and dist/
	rm -rf bin dist
