"""Plays the text adventure in the JSON file that has the same name as this program.

Run it with:  python NAME.py [--seed N]

It needs Python 3.8 or later and nothing else. Start reading at main(), at the bottom, and go on to
Game.step(). The parts headed "The friendly parser" are used only by a world with the option "friendly".
"""

import sys

# Python looks in this folder first, so a game called "random" or "json" would import itself.
if __name__ == "__main__" and not sys.flags.isolated and not getattr(sys.flags, "safe_path", False):
    sys.path.append(sys.path.pop(0))

import argparse
import ast
import copy
import functools
import itertools
import json
import math
import operator
import os
import random
import re
import unicodedata
import warnings
from collections import namedtuple
from pathlib import Path

MOST_HINTS = 5
MOST_IN_FLAG = 999
BURYING, HINTING = 1, 2  # each use of chance has draws of its own


# ---------- Words ----------


def normal(text):
    """An accented letter can be typed in two ways. This gives the one that we compare."""
    return unicodedata.normalize("NFC", text)


def caseless(text):
    return normal(text.upper().lower())


def plain_quotes(text):
    """The text with plain quotation marks in place of the curly ones that phones type."""
    return re.sub("[\u201c\u201d]", '"', re.sub("[\u2018\u2019\u02bc]", "'", text))


def wording(text):
    """The text without regard to letter case or the shape of quotation marks."""
    return caseless(plain_quotes(text))


def loosely(text):
    """The same, and without regard to spacing."""
    return wording(" ".join(text.split()))


def printable(text):
    """The text without the control characters that could steer a terminal."""
    return re.sub("[\0-\x08\n-\x1f\x7f-\x9f\u2028\u2029]", "\ufffd", text)


def find(names, word):
    """The first of the names that the word spells, or None."""
    return next((name for name in names if normal(name) == normal(word)), None)


def alternatives(text):
    """The choices in a text that has | between them."""
    return [choice.strip() for choice in text.split("|") if choice.strip()]
