"""Ways to compute a result other than importing it: into `generated/`, in a new process, or with mypy."""
