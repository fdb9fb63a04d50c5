#!/bin/sh
# Plays the first legal move, in any game.
# Each line holds the position and then the legal moves, separated by spaces.
while read -r position first others; do
	echo "$first"
done
