"""Finds the browser that the tests drive. As a program, it fails if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def find_chromium(playwright):
    """ORDSPIL_CHROMIUM, or a Chromium on PATH, or Playwright's own; None if there is none."""
    if chosen := os.environ.get("ORDSPIL_CHROMIUM"):
        return chosen
    for name in ("chromium", "chromium-browser", "google-chrome"):
        if found := shutil.which(name):
            return found
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def find_shell():
    """Chromium's headless shell on PATH, unless ORDSPIL_CHROMIUM names the browser to use."""
    return None if os.environ.get("ORDSPIL_CHROMIUM") else shutil.which("chromium-headless-shell")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        sys.exit(find_chromium(playwright) is None)
