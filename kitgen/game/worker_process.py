"""A worker process: batches in on stdin, tallies out on stdout, until the parent closes the pipe or dies."""

import pickle
import sys
from contextlib import suppress

from kitgen.game.simulation import play_batch

if __name__ == "__main__":
    with suppress(EOFError):
        while True:
            pickle.dump(play_batch(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()
