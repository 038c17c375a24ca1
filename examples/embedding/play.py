"""Plays one game from Python, a search against random play, and then a batch:  python play.py [GAME]"""

import importlib
import sys

game = importlib.import_module(sys.argv[1] if len(sys.argv) > 1 else "lanes")

# [play]
match = game.Match(seed=1)
match.subscribe(None)  # As a spectator.
while not match.over:
    match.apply(match.suggest("mcts:100" if match.to_move == 0 else "random"))

for line in match.news(None)["story"]:
    print(line["text"])
print(match.standing()["verdict"])

totals = game.simulate(games=2000, seed=1)
print(f"In {totals['games']} random games the first player won {totals['wins'][0]}.")
# [/play]
