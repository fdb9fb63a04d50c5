"""Writes the package games.v1, beside this file, from the proto files."""

import subprocess
import sys
from pathlib import Path

here = Path(__file__).resolve().parent
proto = here.parents[2] / "proto"
files = [path.relative_to(proto).as_posix() for path in proto.glob("games/v1/*.proto")]
if not files:
    sys.exit(f"no proto files in {proto}: run this inside a checkout or an unpacked release")
outputs = [f"--{kind}_out={here}" for kind in ("python", "pyi", "grpc_python")]
sys.exit(subprocess.call([sys.executable, "-m", "grpc_tools.protoc", "-I.", *outputs, *files], cwd=proto))
