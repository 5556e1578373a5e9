from collections.abc import Callable, Iterator
from pathlib import Path
from textwrap import dedent

import pytest

from kernel import Kernel, mock


@pytest.fixture(scope="session")
def shared_kernel(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Kernel]:
    kernel = Kernel(tmp_path_factory.mktemp("home"))
    yield kernel
    kernel.stop()


@pytest.fixture
def project(tmp_path: Path) -> Path:
    """It is empty, so the mock plays in it."""
    (tmp_path / "project").mkdir()
    return (tmp_path / "project").resolve()


@pytest.fixture
def kernel(shared_kernel: Kernel, project: Path) -> Iterator[Kernel]:
    shared_kernel.ok(f"import os; os.chdir({str(project)!r})")
    yield shared_kernel
    shared_kernel.ok("%reload_ext understudy_notebook")


@pytest.fixture
def agent(tmp_path: Path) -> Callable[..., str]:
    """Makes the `--agent` option for a mock that plays this YAML."""

    def write(scenario: str, provider: str = "generic") -> str:
        (tmp_path / "scenario.yaml").write_text(dedent(scenario))
        return mock(tmp_path / "scenario.yaml", provider)

    return write
