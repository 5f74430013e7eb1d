"""Putting the check in front of coding agents: the hook, the MCP server, and the set-up of each host."""
