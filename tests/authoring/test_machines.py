"""The set-up does not depend on what this machine, or GitHub's latest one, happens to have."""

import re
import shutil
import subprocess
import sys

import pytest

from books import ROOT

WORKFLOWS = [*ROOT.glob(".github/workflows/*.yml"), *ROOT.glob("src/**/workflow.yml")]
APT = """#!/bin/sh
case "$*" in
  *--simulate*) [ "$3" = {driver} ] ;;
  install*) echo "$@" ;;
esac
"""


@pytest.mark.parametrize("path", WORKFLOWS, ids=lambda path: path.name)
def test_each_runner_is_named_with_its_version(path):
    runners = re.findall(r"\b(?:ubuntu|macos|windows)-(\w+)", path.read_text())
    assert runners and all(version.isdigit() for version in runners)


@pytest.mark.skipif(sys.platform != "linux", reason="the script is for Debian and Ubuntu")
@pytest.mark.parametrize("driver", ["webkit2gtk-driver", "webkitgtk-webdriver"])
def test_the_ci_script_installs_whichever_webkit_driver_there_is(tmp_path, driver):
    programs = {"apt-get": APT.format(driver=driver), "sudo": '#!/bin/sh\n"$@"'}
    for name in "make", "chromium-headless-shell", "firefox", "Xvfb", "python3":
        programs[name] = "#!/bin/sh"
    for name, text in programs.items():
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
    for name in "dirname", "env":
        (tmp_path / name).symlink_to(shutil.which(name))
    command = [shutil.which("bash"), ROOT / ".ci" / "run"]
    installed = subprocess.check_output(command, env={"PATH": str(tmp_path)}, text=True)
    assert installed == f"install -y -qq {driver}\n"
