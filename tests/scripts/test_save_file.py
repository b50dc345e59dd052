"""No fault of the disk, the process or a second window loses a game."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from playmat import Match
from playmat.scripts import SaveFile, ScriptError, open_game

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions, links or limits")


def played(*choices):
    match = Match("innovation")
    for choice in choices:
        match.play(match.moves()[choice])
    return match


@pytest.fixture
def path(tmp_path):
    """A save of one move, alone in its folder."""
    SaveFile(path := tmp_path / "new folder" / "game.toml").write(played(0))
    return path


def is_intact(path):
    return open_game(path).match.history == played(0).history


def test_a_game_is_saved_again_and_again_and_leaves_no_other_file(path):
    save = open_game(path).save
    for match in (played(0, 0), played(0, 0, 0), played()):
        save.write(match)
        assert open_game(path).match.history == match.history
    assert list(path.parent.iterdir()) == [path]


def test_an_unrelated_file_is_replaced_only_when_asked(path, write):
    for other in (write("my thesis", "thesis.txt"), path):
        before = other.read_bytes()
        with pytest.raises(ScriptError, match="not this game's save"):
            SaveFile(other).write(played(1))
        assert other.read_bytes() == before
        SaveFile(other, overwrite=True).write(played(1))
        assert open_game(other).match.history == played(1).history


def test_a_folder_is_never_replaced(path):
    with pytest.raises(ScriptError, match="not a file"):
        SaveFile(path.parent, overwrite=True).write(played())


def test_of_two_windows_that_write_at_once_one_wins_and_the_other_is_told(path):
    def move(window, choice, barrier):
        match = played(0, 0, choice)
        barrier.wait()
        try:
            window.write(match)
        except ScriptError as error:
            assert "another window" in str(error)
            return None
        return match.history

    for _ in range(5):
        SaveFile(path, overwrite=True).write(played(0))
        windows = [open_game(path).save, SaveFile(path, overwrite=True)]
        with ThreadPoolExecutor(2) as pool:
            saved = list(filter(None, pool.map(move, windows, (0, 1), [Barrier(2)] * 2)))
        assert saved == [open_game(path).match.history]


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_failed_write_keeps_the_last_save_and_can_be_tried_again(path, monkeypatch, call, code):
    def fail(*arguments, **keywords):
        raise OSError(code, os.strerror(code))

    save = open_game(path).save
    with monkeypatch.context() as patch, pytest.raises(ScriptError, match=f"(?i)game.toml: .*{os.strerror(code)}"):
        patch.setattr(os, call, fail)
        save.write(played(0, 0))
    assert is_intact(path) and list(path.parent.iterdir()) == [path]
    save.write(played(0, 0))


@posix
@pytest.mark.parametrize("locked", ["file", "folder"])
def test_what_is_read_only_is_left_alone(path, locked):
    (target := path if locked == "file" else path.parent).chmod(0o500)
    if os.access(target, os.W_OK):
        pytest.skip("this user may write anywhere")
    with pytest.raises(ScriptError, match=r"read-only|permission denied"):
        open_game(path).save.write(played(0, 0))
    target.chmod(0o700)
    assert is_intact(path)


@posix
def test_a_kill_in_mid_write_keeps_the_last_save_and_blocks_no_later_one(path):
    # The system kills the process as the file it is writing passes 1,000 bytes.
    code = """
import resource, signal, sys
from playmat.scripts import open_game
opened = open_game(sys.argv[1])
opened.match.play(opened.match.moves()[0])
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
opened.save.write(opened.match)
"""
    assert subprocess.run([sys.executable, "-B", "-c", code, path]).returncode < 0
    assert 1000 in [file.stat().st_size for file in path.parent.iterdir()] and is_intact(path)
    open_game(path).save.write(played(0, 0))
    assert list(path.parent.iterdir()) == [path]


@posix
def test_a_link_and_private_permissions_are_kept(path, tmp_path):
    path.chmod(0o600)
    (link := tmp_path / "link.toml").symlink_to(path)
    open_game(link).save.write(played(0, 0))
    assert link.is_symlink() and open_game(path).match.played == 2 and path.stat().st_mode & 0o777 == 0o600
