#!/bin/sh
# Generates and lints the example clients, then plays them against a real gamesd.
# Arguments go to `go test`.
set -eu
cd "$(dirname "$0")"

for tool in go cc python ruff mypy node npm curl grpcurl nginx; do
	command -v $tool >/dev/null || {
		echo "$tool is not in PATH. These tests need Go, a C compiler, Node, curl, grpcurl, nginx 1.25.1 or later, and a Python with:" >&2
		echo "  pip install -r client/examples/python/requirements.txt ruff mypy types-protobuf" >&2
		exit 1
	}
done

(
	cd python
	python generate.py
	ruff check
	ruff format --check
	mypy
)
settings=$PWD/python/pyproject.toml
for folder in programs testdata ../internal/judge/checks/check2048; do
	ruff check --config "$settings" $folder
	ruff format --check --config "$settings" $folder
	mypy --strict $folder/*.py
done
(
	cd typescript
	npm ci --no-audit --no-fund
	npm run generate
	npm run check
)
PYTHONPATH=$PWD/testdata PYTHONDONTWRITEBYTECODE=1 go test -tags clients -count=1 "$@" .
