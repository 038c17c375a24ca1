"""How many steps a second VectorEnv makes on one thread:  python vector_env.py [GAME] [COUNT...]

Each step applies a random legal move and makes the next observation and mask.
"""

import importlib
import sys
import time

game = importlib.import_module(sys.argv[1] if len(sys.argv) > 1 else "lanes")
for count in [int(typed) for typed in sys.argv[2:]] or [1, 64, 256, 1024]:
    envs = game.VectorEnv(count, seed=1)
    envs.reset()
    steps = 0
    start = time.process_time()
    while (seconds := time.process_time() - start) < 2:
        envs.step(envs.sample())
        steps += count
    print(f"{count:5} games: {steps / seconds:10,.0f} steps a second, of {envs.observation_size} features")
