"""Builds the site into the wheel, so that those who install the wheel need no Node."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path[:0] = [self.root, str(Path(self.root, "py"))]
        from run import need_node_packages
        from tools.build import build

        self._site = Path(tempfile.mkdtemp())
        need_node_packages()
        build(self._site)
        build_data["force_include"][str(self._site)] = "autofire/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._site)
