"""The site's own settings, with a throw-away data folder."""

import atexit
import shutil
import tempfile
from pathlib import Path

from bedside.web.settings import *  # noqa: F403
from bedside.web.settings import ALLOWED_HOSTS, DATABASES

DATA_FOLDER = Path(tempfile.mkdtemp(prefix="bedside-tests-"))
atexit.register(shutil.rmtree, DATA_FOLDER, ignore_errors=True)
ALLOWED_HOSTS = [*ALLOWED_HOSTS, "testserver"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # the real one is slow by design
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):  # a file, because answers are written by other threads
    DATABASES["default"] |= {"NAME": DATA_FOLDER / "unused.sqlite3", "TEST": {"NAME": DATA_FOLDER / "test.sqlite3"}}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
