"""Build the package from the metadata in settings.ini, which nbdev reads too."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]

dask = settings["dask_requirements"].split()
test = dask + settings["test_requirements"].split()
lab = settings["lab_requirements"].split()
lint = settings["lint_requirements"].split()
dev = test + lab + lint + settings["dev_requirements"].split()

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    keywords=settings["keywords"].split(),
    author=settings["author"],
    license=settings["license"],
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["gdm_nb", "gdm_nb.*"]),
    package_data={settings["lib_path"]: ["py.typed", "**/*.csv", "**/*.json"]},
    install_requires=settings["requirements"].split(),
    extras_require={"dask": dask, "lab": lab, "test": test, "lint": lint, "dev": dev},
    entry_points={"nbdev": ["gdm_nb=gdm_nb._modidx:d"]},
)
