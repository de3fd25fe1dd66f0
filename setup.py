"""Compiles the engine where there is a C compiler. Without one, the same modules run as Python."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

ENGINE = Path("src/ordspil/ordkamp/engine")

DIRECTIVES = {
    "language_level": 3,
    # The annotations are for mypy. C types come from each module's .pxd, and by inference.
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    # Less code to compile.
    "auto_pickle": False,
    "binding": False,
}


class BuildAllOrNothing(build_ext):
    """Compiled modules call each other in C, so they cannot be mixed with uncompiled ones."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()

    def build_extensions(self) -> None:
        if self.compiler.compiler_type != "msvc":
            for extension in self.extensions:
                extension.extra_compile_args = ["-O3", "-g0"]
        super().build_extensions()

    def run(self) -> None:
        # Not until now, so that making an sdist or reading the metadata stays quick.
        translated = cythonize(
            self.extensions, build_dir="build", include_path=["src"], compiler_directives=DIRECTIVES
        )
        for extension, in_c in zip(self.extensions, translated, strict=True):
            extension.sources, extension.depends = in_c.sources, in_c.depends
        inplace = self.inplace
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            print(f"The engine will run uncompiled: {error}", file=sys.stderr)
            for self.inplace in (False, inplace):
                for extension in self.extensions:
                    Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


def module_name(path: Path) -> str:
    return ".".join(path.relative_to("src").with_suffix("").parts)


modules = [
    Extension(module_name(header), [header.with_suffix(".py").as_posix()])
    for header in sorted(ENGINE.rglob("*.pxd"))
    if header.stem != "native"  # Its C is all inline, in the .pxd.
]
setup(ext_modules=modules, cmdclass={"build_ext": BuildAllOrNothing})
