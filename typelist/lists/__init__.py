"""Type lists: what they are made of, and how to build them and take them apart.

Read them in this order: cells, building, slicing, indexing, ends.

Many operations are a public template over a private loop. The template checks its arguments once, and its
result is remembered. The loop says `memoised=False`, so that its steps are not.
"""
