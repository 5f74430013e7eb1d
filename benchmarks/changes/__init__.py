"""How well diffs and commands are checked."""
