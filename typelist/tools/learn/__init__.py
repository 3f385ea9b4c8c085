"""A course of exercises, for `python -m typelist learn` and for the playground.

course/    one file for each exercise, in a folder for each chapter
exercises  reading those files
checking   running a learner's text, and saying what is wrong with it
command    the command line: the learner's folder, and watching it
"""
