"""Keeps conda's gRPC from crashing now and then as a program that has used TLS exits.

Before gRPC 1.83, OpenSSL's exit handler races with gRPC's threads: https://github.com/grpc/grpc/issues/38539.
This turns the handler off, as later releases do. The builds on PyPI do not use OpenSSL.
"""

import ctypes
import sys
from pathlib import Path

OPENSSL_INIT_NO_ATEXIT = 0x80000

libcrypto = Path(sys.prefix, "lib", "libcrypto.so.3")
if libcrypto.exists():
    ctypes.CDLL(str(libcrypto)).OPENSSL_init_crypto(ctypes.c_uint64(OPENSSL_INIT_NO_ATEXIT), None)
