"""Start Vegas Dice from a checkout. It sets up what it needs, inside this folder.

python3 run.py [ARGUMENTS]   the same as `vegas [ARGUMENTS]`
python3 run.py site DIR      write the game to DIR as a static site (--help for more)
python3 run.py relay         run the site with its relay, on this machine alone
python3 run.py test [ARGS]   run the tests, with arguments for pytest
python3 run.py check         run the linters and type checkers
python3 run.py types         regenerate the client's types from the server's models
python3 run.py bench NAME    run benchmarks/NAME.py
python3 run.py shots         photograph every screen into screenshots/
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Vegas Dice needs Python 3.11 or newer.")

from tools.launcher import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
