"""Downloads from the registries that pip, npm, apt and micromamba are set up to use."""

import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path
from urllib.parse import urljoin

PLATFORM = "pyemscripten_2026_0_wasm32"


def run(*command, **options):
    words = [str(each) for each in command]
    return subprocess.run(words, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


def wheel(requirement, folder, platform=PLATFORM):
    """The wheel for `platform`, or one of pure Python."""
    place = folder / re.sub(r"\W", "_", f"{requirement}-{platform}")
    if not list(place.glob("*.whl")):
        target = ["--python-version=3.14", "--only-binary=:all:"]
        target += [f"--platform={each}" for each in platform.split()]
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--quiet", "--no-deps"]
        run(*pip, *target, f"--dest={place}", requirement)
    return next(place.glob("*.whl"))


def python_source(name, version, folder):
    """pip would start to build a source archive, so this reads the index itself."""
    unpacked = folder / f"{name}-{version}"
    if not unpacked.exists():
        usage = run(sys.executable, "-m", "pip", "download", "--help")
        index = re.search(r"Package Index\s+\(default\s+(\S+?)\)\.", usage)[1]
        with urllib.request.urlopen(f"{index.rstrip('/')}/{name}/") as page:
            link = re.search(rf'href="([^"]*{name}-{version}\.tar\.gz)', page.read().decode())[1]
            archive, _ = urllib.request.urlretrieve(urljoin(page.url, link), f"{unpacked}.tar.gz")
        shutil.unpack_archive(archive, folder)
    return unpacked


def debian_source(name, folder):
    """With lists of its own, so that the machine's apt is left as it was."""
    apt = folder / "apt"
    options = [f"-oDir::Etc::SourceParts={apt}", "-oDir::Etc::SourceList=/dev/null"]
    options += [f"-oDir::State::Lists={apt / 'lists'}", f"-oDir::Cache={apt}", "-qq"]
    if not apt.exists():
        (apt / "lists" / "partial").mkdir(parents=True)
        sources = Path("/etc/apt/sources.list.d/debian.sources").read_text("utf-8")
        release = sources.partition("\n\n")[0].replace("Types: deb", "Types: deb-src")
        (apt / "debian.sources").write_text(release, "utf-8")
        run("apt-get", *options, "update")
    if not list(folder.glob(f"{name}-[0-9]*")):
        run("apt-get", *options, "source", "--download-only", name, cwd=folder)
        run("tar", "xf", next(folder.glob(f"{name}_*.orig.tar.*[z2]")), cwd=folder)
    return next(folder.glob(f"{name}-[0-9]*"))


def npm_package(name, version, folder):
    if not (folder / "package").exists():
        archive = run("npm", "pack", "--silent", f"{name}@{version}", cwd=folder).strip()
        shutil.unpack_archive(folder / archive, folder)
    return folder / "package"


def toolchain(folder):
    """Emscripten, and the headers of Pyodide's version of Python."""
    if not (folder / "em" / "bin" / "emcc").exists():
        packages = ["emscripten=4.0.9", "python=3.14"]
        run("micromamba", "create", "-qy", "-p", folder / "em", "-c", "conda-forge", *packages)
    return folder / "em"
