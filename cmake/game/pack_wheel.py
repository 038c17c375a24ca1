"""Packs a game's Python package as a wheel:  python pack_wheel.py PACKAGE VERSION FOLDER"""

import importlib.util
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

METADATA = """\
Metadata-Version: 2.1
Name: {name}
Version: {version}
Summary: The card game {name}, built with Riffle
Requires-Python: >=3.10
Provides-Extra: learning
Requires-Dist: numpy; extra == "learning"
Provides-Extra: pettingzoo
Requires-Dist: pettingzoo; extra == "pettingzoo"
"""

# ctypes serves every version of Python, so only the platform binds.
WHEEL = """\
Wheel-Version: 1.0
Generator: riffle
Root-Is-Purelib: false
Tag: py3-none-{platform}
"""


def pack(package: Path, version: str, folder: Path) -> int:
    platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as stage:
        shutil.copytree(package, Path(stage, package.name), ignore=shutil.ignore_patterns("__pycache__"))
        about = Path(stage, f"{package.name}-{version}.dist-info")
        about.mkdir()
        (about / "METADATA").write_text(METADATA.format(name=package.name, version=version))
        (about / "WHEEL").write_text(WHEEL.format(platform=platform))
        return subprocess.call([sys.executable, "-m", "wheel", "pack", stage, "--dest-dir", folder])


if __name__ == "__main__":
    if importlib.util.find_spec("wheel") is None:
        sys.exit(f"riffle: packing needs the package wheel. Run: {sys.executable} -m pip install wheel")
    sys.exit(pack(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])))
