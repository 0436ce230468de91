"""Print a notebook's cells without their outputs. `git diff` compares notebooks through this."""

import json
import sys
from pathlib import Path

sys.stdout.reconfigure(encoding="utf-8")
text = Path(sys.argv[1]).read_text(encoding="utf-8")
try:
    cells = json.loads(text)["cells"]
except (ValueError, KeyError):  # Half merged, perhaps. Show it as it is.
    print(text)
else:
    for cell in cells:
        print("# %%", cell["cell_type"], *cell["metadata"].get("tags", []))
        print("".join(cell["source"]), end="\n\n")
