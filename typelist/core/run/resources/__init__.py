"""What an evaluation uses: time, memory, and its turn among threads.

limits           what the user allows; `stats` reports the work done
budget           holds one evaluation to its limits, and counts its `memory`
units            frees terms and results by scope; `call_graph` says which templates are recursive
leftovers        frees what earlier evaluations left behind
evaluator_lock   threads take turns
"""
