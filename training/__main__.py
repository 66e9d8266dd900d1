"""Trains a network by a recipe, resuming from the checkpoint if there is one."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from croupier import _core
from training.networks import NetworkFolder
from training.recipe import TrainingRecipe
from training.run import TrainingRun


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("recipe", type=Path, help="networks that pass are put beside it")
    parser.add_argument(
        "--work", type=Path, help="the folder for checkpoints (default: .training beside it)"
    )
    parser.add_argument(
        "--threads", type=int, default=_core.cores(), help="for games (default: one a core)"
    )
    arguments = parser.parse_args()
    try:
        recipe = TrainingRecipe.read(arguments.recipe)
    except (OSError, ValueError) as error:
        sys.exit(f"{arguments.recipe}: {error}")
    folder, name = arguments.recipe.parent, recipe.shape[0]
    work = (arguments.work or folder / ".training") / name
    try:
        with ThreadPoolExecutor(arguments.threads) as threads:
            TrainingRun(recipe, NetworkFolder(folder, name), work, threads).finish()
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from the last step.")


main()
