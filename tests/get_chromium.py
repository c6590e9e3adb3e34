"""`make test` runs this first: it installs Chromium where there is none."""

import os
import shutil
import subprocess
import sys

from tests.running import system_chromium

if __name__ == "__main__" and not system_chromium():
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if as_root and shutil.which("apt-get"):
        apt = (
            "apt-get update -qq && apt-get install -y -qq chromium-headless-shell fonts-dejavu-core"
        )
        subprocess.run(apt, shell=True, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    if not system_chromium():
        sys.exit(subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
