#!/usr/bin/env python3
"""Plays a random legal move, in any game."""

import random
import sys


def choose(position: str, moves: list[str]) -> str:
    return random.choice(moves)


for line in sys.stdin:
    position, *moves = line.split()
    print(choose(position, moves), flush=True)  # without the flush, the move is never sent
