"""The commands that only read, as MCP tools."""
