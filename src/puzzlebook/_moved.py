"""Where released pickles look for a class that has moved. A pickle names its private module."""

import sys


def moved(package: str, **new_names: str) -> None:
    """Let each old module of this package be found, as the module that now holds its classes."""
    for old, new in new_names.items():
        sys.modules[f"{package}.{old}"] = sys.modules[f"{package}.{new}"]
