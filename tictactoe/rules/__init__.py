"""Rules that the games share, as types only."""
