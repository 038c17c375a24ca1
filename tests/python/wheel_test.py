import subprocess
import sys
import venv
from pathlib import Path

import lanes

ROOT = Path(__file__).parents[2]


def test_a_wheel_plays_a_game_in_an_environment_with_nothing_else(tmp_path):
    package = Path(lanes.__file__).parent
    subprocess.run([sys.executable, ROOT / "cmake/game/pack_wheel.py", package, "1.2.3", tmp_path], check=True)
    (wheel,) = tmp_path.glob("lanes-1.2.3-py3-none-*.whl")
    venv.create(tmp_path / "clean", symlinks=True)
    python = tmp_path / "clean/bin/python"
    subprocess.run(
        [sys.executable, "-m", "pip", "--python", python, "install", "--no-index", wheel], check=True, env={}
    )

    script = (ROOT / "examples/embedding/play.py").read_text().replace("2000", "5") + "print(game.__file__)"
    output = subprocess.check_output([python, "-I", "-c", script], cwd=tmp_path, text=True)
    assert " wins on turn " in output
    assert str(tmp_path / "clean") in output
