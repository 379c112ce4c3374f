"""Run by GNU Backgammon: replaces each challenge of the file CHALLENGES by its turns' equities."""

import json
import os
from pathlib import Path

import gnubg

BAR = 24
DEEPEST_PLAYS = 3


def play(board, words):
    """The board after the steps among these words, turned to the other player."""
    other, own = map(list, board)
    for start, end in (word.split("/") for word in words.split() if "/" in word):
        own[BAR if start == "bar" else int(start) - 1] -= 1
        if end != "off":
            own[int(end) - 1] += 1
            other[BAR] += other[24 - int(end)]
            other[24 - int(end)] = 0
    return tuple(own), tuple(other)


def evaluate(board, plies):
    """Before the throw: with the proper cube action, with no double, taken and passed."""
    return gnubg.cfevaluate(board, gnubg.cubeinfo(), gnubg.evalcontext(1, plies, 1, 1, 0.0))[:4]


def judge(challenge):
    gnubg.command(f"set xgid {challenge['position']}")
    board = play(gnubg.board(), challenge["moves"])
    turns = [*challenge["right"], *",".join(challenge["costs"].values()).split(",")]
    if "/" not in turns[0]:
        _, kept, taken, passed = evaluate(board, 3)
        return {"roll": kept, "double": min(taken, passed), "take": -taken, "drop": -passed}

    equities = {turn: -evaluate(play(board, turn), 2)[0] for turn in turns}
    best = sorted(turns, key=equities.get, reverse=True)[:DEEPEST_PLAYS]
    deeper = {turn: -evaluate(play(board, turn), 3)[0] for turn in best}
    # Odd and even depths lean different ways, so only gaps carry over from one to the other.
    shift = deeper[best[0]] - equities[best[0]]
    return {turn: deeper.get(turn, equities[turn] + shift) for turn in turns}


path = Path(os.environ["CHALLENGES"])
gnubg.command("set threads 1")
gnubg.command("set confirm new off")
path.write_text(json.dumps([judge(challenge) for challenge in json.loads(path.read_text())]))
