import gc
import os
import re

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.differing_executors],
)
settings.load_profile("seeded")

# What `cli.main` sets for speed, from the start and not from the first test that runs a command.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    """A data folder of the test's own, no downloads, and no settings from the developer's shell."""
    # PYTHONUNBUFFERED would hide a missing flush.
    settings = ("PYTHONUNBUFFERED", "PYTHONDONTWRITE", "BOKBULBOK_", "TEXTUAL", "COLUMNS", "LINES")
    for name in list(os.environ):
        if name.startswith(settings) or name.upper().endswith(("_PROXY", "_COLOR")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("BOKBULBOK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("BOKBULBOK_OFFLINE", "1")
    monkeypatch.setenv("BOKBULBOK_SOURCE", "none")  # The tests bring their own draws.
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    # No authority is trusted, since loading the usual ones is most of the cost of a download.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def pytest_make_parametrize_id(val, argname):
    """Name a case by its text, or by its function, so that a failure says which one it was."""
    if callable(val) and not isinstance(val, type):
        return val.__name__
    return re.sub(r"[^ -~가-힣ㄱ-ㅣ]+", "~", val if isinstance(val, str) else repr(val))[:60]


@pytest.fixture
def built_in_draws(monkeypatch):
    """The draws of a fresh install, still with no downloads."""
    monkeypatch.delenv("BOKBULBOK_SOURCE")
