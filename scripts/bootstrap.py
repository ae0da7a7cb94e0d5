"""Keep `.venv` in step with the locked versions. Needs only the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
HEADLESS_SHELL = "chromium-headless-shell"


def venv_works() -> bool:
    """Its Python may have been removed, or replaced by one that does not look where its packages are."""
    try:
        return subprocess.call([PYTHON, "-c", "import pip"], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def install(lock: Path) -> None:
    stamp = VENV / f"{lock.stem}.installed"
    wanted = hashlib.sha256(lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT))
    works = venv_works()
    if works and stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print("Installing Tableside into .venv; this happens once.", flush=True)
    if not works:
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.check_call([*pip, "--requirement", lock])
    subprocess.check_call([*pip, "--no-deps", "--editable", ROOT])
    stamp.write_text(wanted.hexdigest())


def install_test_programs(packages: Future[None]) -> None:
    """As root on Debian, all of them. Elsewhere only Chromium; tests that need the others then skip."""
    present = {
        "chromium": os.environ.get("CHROMIUM") or any(map(shutil.which, CHROMIUM_NAMES)),
        HEADLESS_SHELL: os.environ.get("CHROMIUM") or shutil.which(HEADLESS_SHELL),
        "firefox-esr": os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox"),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("Xvfb"),
        "nginx-light": shutil.which("nginx") or Path("/usr/sbin/nginx").exists(),
        "caddy": shutil.which("caddy"),
        "postgresql": shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
        "npm": shutil.which("npx"),
        "openssl": shutil.which("openssl"),
    }
    missing = [package for package, found in present.items() if not found]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.check_call(["apt-get", "update", "-qq"])
        subprocess.check_call(
            ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing], env=quiet
        )
    elif "chromium" in missing:
        packages.result()
        subprocess.check_call([PYTHON, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - On Windows, nothing has checked yet.
        sys.exit("Tableside needs Python 3.11 or newer.")
    try:
        if "--dev" in sys.argv:
            with ThreadPoolExecutor() as beside:
                packages = beside.submit(install, ROOT / "scripts/requirements-dev.txt")
                install_test_programs(packages)
                packages.result()
        else:
            install(ROOT / "scripts/requirements.txt")
    except subprocess.CalledProcessError as failure:
        sys.exit(f"Set-up stopped because this command failed: {' '.join(map(str, failure.cmd))}")
