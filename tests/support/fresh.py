"""Runs code where nothing has been imported yet."""

import subprocess
import sys

from tools.files import ROOT


def modules_printed_by(code):
    """Return the names in each `print(*sys.modules)` of the code."""
    code = f"import sys; sys.path.insert(0, {str(ROOT / 'py')!r})\n{code}"
    said = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True, timeout=120)
    return [set(line.split()) for line in said.splitlines()]
