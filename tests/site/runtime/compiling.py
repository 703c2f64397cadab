"""Compiles for Pyodide the parts of Pillow, matplotlib and kiwisolver that the course uses."""

import os
import re
import runpy
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor

from tests.site.runtime import fetching
from tests.site.runtime.fetching import run

_FREETYPE_DRIVERS = {
    "tt_driver_class": "FT_Driver_ClassRec",
    "psnames_module_class": "FT_Module_Class",
    "sfnt_module_class": "FT_Module_Class",
    "autofit_module_class": "FT_Module_Class",
    "ft_smooth_renderer_class": "FT_Renderer_Class",
    "ft_raster1_renderer_class": "FT_Renderer_Class",
}
_FREETYPE_BASE = "base init system debug glyph bitmap stroke mm bbox type1 fstype"
_FREETYPE_PARTS = "truetype sfnt psnames autofit smooth raster"
_ZLIB = "adler32 crc32 deflate inflate inffast inftrees trees zutil"
_AGG = "bezier_arc curves image_filters trans_affine vcgen_contour vcgen_dash vcgen_stroke"


def extensions(work, pyodide, versions):
    """For each package, its compiled modules by their paths in its wheel."""
    pillow, matplotlib, kiwi = (
        fetching.python_source(name, versions[name], work)
        for name in ("pillow", "matplotlib", "kiwisolver")
    )
    zlib, freetype = fetching.debian_source("zlib", work), _freetype(work)
    for name in ("pybind11<3", "cppy"):
        shutil.unpack_archive(fetching.wheel(name, work), work / "headers", "zip")
    fonts = [freetype / f"src/base/ft{each}.c" for each in _FREETYPE_BASE.split()]
    fonts += [freetype / f"src/{each}/{each}.c" for each in _FREETYPE_PARTS.split()]
    agg = matplotlib / "extern/agg24-svn"
    painting = [agg / f"src/agg_{each}.cpp" for each in [*_AGG.split(), "vpgen_segmentator"]]

    def files(folder, names, suffix):
        return [folder / f"{name}.{suffix}" for name in names.split()]

    imaging = files(pillow / "src", "_imaging decode encode map display outline path", "c")
    imaging += [*pillow.glob("src/libImaging/*.c"), *files(zlib, _ZLIB, "c")]
    plots = matplotlib / "src"
    sources = {
        "PIL/_imaging": imaging,
        "PIL/_imagingft": files(pillow / "src", "_imagingft libImaging/Mode", "c") + fonts,
        "PIL/_imagingmath": files(pillow / "src", "_imagingmath", "c"),
        "matplotlib/backends/_backend_agg": [*plots.glob("_backend_agg*.cpp"), *painting],
        "matplotlib/ft2font": [*plots.glob("ft2font*.cpp"), *fonts],
        "matplotlib/_image": files(plots, "_image_wrapper py_converters", "cpp") + painting,
        "matplotlib/_path": files(plots, "_path_wrapper", "cpp") + painting,
        "matplotlib/_c_internal_utils": files(plots, "_c_internal_utils", "cpp"),
        "kiwisolver/_cext": list(kiwi.glob("py/src/*.cpp")),
    }
    (kiwi / "py/src/version.h").write_text(f'#define PY_KIWI_VERSION "{versions["kiwisolver"]}"\n')
    includes = [zlib, freetype / "include", pillow / "src/libImaging", agg / "include", kiwi]
    includes += [work / "headers" / name / "include" for name in ("pybind11", "cppy")]
    flags = [f"-I{each}" for each in [_python_headers(work, pyodide), *includes]]
    flags += ["-w", "-DNDEBUG", "-DHAVE_LIBZ", "-DFT2_BUILD_LIBRARY"]
    flags += [f'-DPILLOW_VERSION="{versions["pillow"]}"', '-DFREETYPE_BUILD_TYPE="system"']
    built = _build(work, sources, flags)
    packages = {"pillow": "PIL/", "matplotlib": "matplotlib/", "kiwisolver": "kiwisolver/"}
    return {
        name: {path: file for path, file in built.items() if path.startswith(prefix)}
        for name, prefix in packages.items()
    }


def _freetype(work):
    """Only TrueType, with none of the optional libraries."""
    source = fetching.debian_source("freetype", work)
    config = source / "include/freetype/config"
    drivers = (f"FT_USE_MODULE( {kind}, {name} )\n" for name, kind in _FREETYPE_DRIVERS.items())
    (config / "ftmodule.h").write_text("".join(drivers))
    options = (config / "ftoption.h").read_text()
    unwanted = r"(?m)^#define FT_CONFIG_OPTION_(USE_ZLIB|USE_LZW|SVG).*"
    (config / "ftoption.h").write_text(re.sub(unwanted, "", options))
    return source


def _python_headers(work, pyodide):
    """This machine's headers, with the configuration that Pyodide's standard library records."""
    headers = work / "python-headers"
    shutil.copytree(fetching.toolchain(work) / "include/python3.14", headers, dirs_exist_ok=True)
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
        name = next(each for each in library.namelist() if each.startswith("_sysconfigdata"))
        settings = runpy.run_path(library.extract(name, work))["build_time_vars"]
    config = headers / "pyconfig.h"
    names = sorted(set(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text())))
    lines = [f"#define {name} {settings[name]}\n" for name in names if settings.get(name)]
    config.write_text("".join(["#pragma once\n", *lines]))
    return headers


def _build(work, sources, flags):
    tools = fetching.toolchain(work) / "bin"
    environment = os.environ | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
    run("embuilder", "build", "sysroot", "--pic", env=environment)
    target = ["-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"]
    flags = run("emcc", "--cflags", *target, env=environment).split() + flags
    (work / "objects").mkdir(exist_ok=True)

    def compiled(source):
        made = work / "objects" / f"{source.parent.name}_{source.stem}.o"
        plus = ["-std=c++17", "-O0", "-fvisibility=hidden", "-Wno-c++11-narrowing"]
        if not made.exists():
            own = plus if source.suffix == ".cpp" else ["-O1"]
            run(tools / "clang", *flags, *own, "-c", source, "-o", made)
        return made

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(compiled, {each for group in sources.values() for each in group}))
    linking = ["-shared", "--experimental-pic", "-Bsymbolic", "--import-memory", "--strip-debug"]
    linking += ["--unresolved-symbols=import-dynamic", "--export-if-defined=__wasm_call_ctors"]
    linking += ["--export-if-defined=__wasm_apply_data_relocs"]
    built = {}
    for path, group in sources.items():
        name = path.rpartition("/")[2]
        file = built[f"{path}.cpython-314-wasm32-emscripten.so"] = work / f"{name}.so"
        run(
            tools / "wasm-ld",
            *linking,
            f"--export=PyInit_{name}",
            *map(compiled, group),
            "-o",
            file,
        )
    return built
