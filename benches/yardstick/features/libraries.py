"""The packages that only the features need. They are installed into the cache at first use."""

import functools
import importlib
import sys
from types import ModuleType

from harness import prepared


@functools.cache
def library(name: str) -> ModuleType:
    install = sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target=site", "-r", "requirements.txt"
    sys.path.insert(0, str(prepared("features", ["requirements.txt"], *install) / "site"))
    return importlib.import_module(name)
