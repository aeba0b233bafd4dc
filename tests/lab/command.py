import json
import subprocess
import sys

ARENA = [sys.executable, "-m", "vegasdice", "arena"]


def arena(*arguments, **how):
    command = [*ARENA, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=240, **how)


def result_of(*arguments, **how):
    """The JSON, less the one figure that differs from run to run."""
    done = arena(*arguments, "--json", **how)
    assert done.returncode == 0, done.stderr
    return timeless(done.stdout)


def timeless(text):
    result = json.loads(text)
    assert result.pop("seconds") > 0
    return result
