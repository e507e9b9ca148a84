import pytest

pytest.register_assert_rewrite("tests.service.packs.folders")

from tests.service.packs.folders import Folder  # noqa: E402


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "almanac")


@pytest.fixture
def board(tmp_path):
    return Folder(tmp_path / "board", "terra-proxima")
