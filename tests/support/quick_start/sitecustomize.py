"""Python runs this as each of the tests' processes starts, to spare it idle work."""

import atexit
import gc
import os
import sys

# jsonschema spends over a second on this optional import, for a format that no notebook has.
sys.modules["rfc3987_syntax"] = None

# With Sphinx, SymPy or matplotlib loaded, each search for garbage has many objects to look at.
gc.set_threshold(100_000, 20, 100)
atexit.register(gc.freeze)

# Idle BLAS threads spin, and the other workers need those cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
