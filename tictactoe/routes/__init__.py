"""What the games' `schemas.py` and `answers.py` share. `web/` serves them."""
