"""The importer of the packed modules. Shipped as `sitecustomize`, it runs ahead of Pyodide."""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec  # the public name would have to be imported first


class PackedModules:
    """Imports what tools/compile_python.py has packed. zipimport would load each module twice."""

    def __init__(self, archive: str, index: bytes) -> None:
        self._file = os.open(archive, os.O_RDONLY)
        self._index: dict[str, tuple[int, int, bool]] = marshal.loads(index)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        place = self._index.get(name)
        return ModuleSpec(name, self, is_package=place[2]) if place else None  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        start, size, _ = self._index[vars(module)["__name__"]]
        exec(marshal.loads(os.pread(self._file, size, start)), vars(module))


gc.disable()  # until main.py has run
_zip = globals()["__loader__"]
sys.meta_path.insert(0, PackedModules(_zip.archive, _zip.get_data("index")))
