"""Importing this module makes the debugger and a trace's page draw tic-tac-toe's boards."""

from typelist.tools import register_picture

from .game import Classic

for pattern, draw in Classic().debugger_pictures():
    register_picture(pattern, draw)
