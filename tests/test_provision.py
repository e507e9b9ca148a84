import pytest

from tests.support import provision


def test_make_test_stops_with_one_line_when_it_cannot_install_a_server(monkeypatch):
    present = set(provision.PACKAGES) - {"initdb", "redis-server"}
    monkeypatch.setattr(provision.sys, "platform", "linux")
    monkeypatch.setattr(provision.shutil, "which", lambda name, path=None: name if name in present else None)
    with pytest.raises(SystemExit, match=r"\A[^\n]*Run: sudo apt-get install -y postgresql redis-server\Z"):
        provision.main()
