"""Holds the challenges of chess against Stockfish, and those of backgammon against GNU Backgammon.

The arguments name the games. Each challenge that fails is named, and the exit is then 1.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from programs import SOURCE, report, run

NODES = 300_000
MATE = 100_000
# In centipawns: the least that a combination wins, and the least by which the rest falls short.
WON = 150
MARGIN = 150
# In equity: the least lead of the answer, and how far a cost that is told may be from the judge's.
LEAD = 0.04
COST_ERROR = 0.06
COST_SHARE = 0.3


def find(program):
    path = shutil.which(program, path=os.environ["PATH"] + ":/usr/games")
    return path or sys.exit(f"{program} is not installed")


def read(game):
    (path,) = SOURCE.glob(f"plugins/*/{game}/{game}.challenges")
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def rank_moves(engine, fen, moves, count):
    """The scores of the best moves. A mate in n is MATE - n."""
    print(f"setoption name MultiPV value {count}\nposition fen {fen} moves {moves}\n"
          f"go nodes {NODES} depth 30", file=engine.stdin, flush=True)
    lines = {}
    for line in engine.stdout:
        if line.startswith("bestmove"):
            break
        if found := re.search(r"multipv (\d+) score (cp|mate) (-?\d+) nodes.* pv (\w+)", line):
            score = int(found[3])
            if found[2] == "mate":
                score = (MATE if score > 0 else -MATE) - score
            lines[found[1]] = (found[4], score)
    return dict(lines.values())


def check_chess_node(engine, challenge, node, moves, mate_in):
    scores = rank_moves(engine, challenge["position"], moves, len(node["right"]) + 1)
    right = min(scores.get(move, -MATE) for move in node["right"])
    wrong = max((scores[move] for move in scores if move not in node["right"]), default=-MATE)

    if not mate_in:
        holds = right >= WON and wrong <= min(WON, right - MARGIN)
    else:
        # No other first move may mate at all.
        holds = right >= MATE - mate_in > wrong and (node is not challenge or wrong < MATE / 2)
    if not holds:
        return f"after {moves}, the answers score {right} and the rest {wrong}"

    for move, child in node["right"].items():
        if "right" in child:
            line = f"{moves} {move} {child['reply']}"
            if fault := check_chess_node(engine, challenge, child, line, mate_in and mate_in - 1):
                return fault
    return None


def check_chess(challenges):
    with subprocess.Popen([find("stockfish")], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as engine:
        for challenge in challenges:
            print("ucinewgame", file=engine.stdin)
            mate = re.search(r"mat en (\w+)", challenge["goal"])
            mate_in = mate and int(mate[1].replace("un", "1"))
            yield check_chess_node(engine, challenge, challenge, challenge["moves"], mate_in)


def check_equities(challenge, equities):
    right = min(equities[turn] for turn in challenge["right"])
    for cost, turns in challenge["costs"].items():
        for turn in turns.split(","):
            loss = right - equities[turn]
            if loss < LEAD or abs(loss - float(cost)) > COST_ERROR + COST_SHARE * loss:
                return f"{turn} loses {loss:.3f}, and is said to lose {cost}"
    return None


def check_backgammon(challenges):
    with tempfile.NamedTemporaryFile("w+") as file:
        json.dump(challenges, file)
        file.flush()
        run(find("gnubg"), "-t", "-q", "-r", "-p", Path(__file__).with_name("gnubg_equities.py"),
            env=os.environ | {"CHALLENGES": file.name}, stdin=subprocess.DEVNULL)
        answers = json.loads(Path(file.name).read_text())
    return [check_equities(*pair) for pair in zip(challenges, answers, strict=True)]


def main():
    judges = {"chess": ("Stockfish", check_chess),
              "backgammon": ("GNU Backgammon", check_backgammon)}
    n_faults = 0
    for game in sys.argv[1:] or judges:
        judge, check = judges[game]
        challenges = read(game)
        found = zip(check(challenges), challenges)
        faults = [(each["id"], fault) for fault, each in found if fault]
        for name, fault in faults:
            print(f"{game} {name}: {fault}", file=sys.stderr)
        report(f"Challenges that {judge} confirms", "all", not faults,
               f"{len(challenges) - len(faults)} of {len(challenges)}")
        n_faults += len(faults)
    return n_faults > 0


sys.exit(main())
