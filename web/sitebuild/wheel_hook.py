"""Builds the site into the wheel, so that the installed command needs neither Node nor a network."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # that serves the checkout's dist/
            return
        sys.path[:0] = [str(Path(self.root, folder)) for folder in ("engine", "web")]
        from sitebuild.site import build_site
        from sitebuild.tools import BuildError

        self._scratch = tempfile.TemporaryDirectory()
        site = Path(self._scratch.name, "site")
        try:
            build_site(site)
        except BuildError as error:
            sys.exit(str(error))
        build_data["force_include"][str(site)] = "knocksnatch/_site"
