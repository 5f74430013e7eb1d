"""The programs that run coding agents, one to a file. `known.py` lists them."""
