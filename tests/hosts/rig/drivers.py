"""How to start each real host against the mock, and what it calls its tools."""

import json
import os
import sys
from pathlib import Path

from tests.hosts.rig.wire import Reply

VERSIONS = json.loads((Path(__file__).parent.parent / "package.json").read_text())["dependencies"]
FULL_CONTEXT = 990_000


def installed(pattern):
    """Install scripts are not run, so a host's program is taken from its package for this platform."""
    return str(min(Path(os.environ["ADRSCOUT_TEST_HOSTS"], "node_modules").glob(pattern)))


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))


MCP_SERVER = {"command": sys.executable, "args": ["-m", "adrscout", "mcp"]}


class Driver:
    skill_listing = "recorded decisions (ADRs) for what was already rejected"
    after_subagent = ()
    """What the parent must do to wait for its subagent."""
    ending_of_subagent = ()
    during_compaction = ()
    """What keeps the host running until a compaction in the background is over."""


class Claude(Driver):
    name, package = "claude", "@anthropic-ai/claude-code"
    skill = Reply("Skill", {"skill": "adrscout"})

    def program(self):
        return installed("@anthropic-ai/claude-code-*/claude")

    def prepare(self, home, repo, url):
        put(home / ".claude.json", {"projects": {str(repo): {"hasTrustDialogAccepted": True}}})
        return {
            "ANTHROPIC_BASE_URL": url,
            "ANTHROPIC_API_KEY": "mock",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "CLAUDE_CODE_TMPDIR": str(home),
        }

    def arguments(self, prompt, resumes):
        allowed = "Write,Bash(pnpm *),Bash(cat *),mcp__adrscout"
        return ["-p", prompt, "--permission-mode", "default", "--allowedTools", allowed, *["--continue"] * resumes]

    def shell(self, command):
        return Reply("Bash", {"command": command})

    def write(self, path, text):
        return Reply("Write", {"file_path": str(path), "content": text})

    def subagent(self, task):
        return Reply("Agent", {"description": "Help", "prompt": task, "run_in_background": False})

    def add_mcp(self, home):
        settings = json.loads((home / ".claude.json").read_text())
        put(home / ".claude.json", settings | {"mcpServers": {"adrscout": MCP_SERVER | {"alwaysLoad": True}}})

    def mcp_check(self, request):
        return Reply("mcp__adrscout__check", {"request": request})

    def add_package(self, url):
        return [["plugin", "marketplace", "add", url], ["plugin", "install", "adrscout@adrscout"]]


def _in_script(tool, given):
    """Codex's default model calls most tools from a script."""
    return Reply("exec", f"text(await tools.{tool}({json.dumps(given)}))")


class Codex(Driver):
    name, package = "codex", "@openai/codex"
    skill = _in_script("exec_command", {"cmd": "cat .agents/skills/adrscout/SKILL.md"})
    skill_listing = "adrscout/SKILL.md"
    after_subagent = (Reply("wait_agent", {"timeout_ms": 60_000}, namespace="collaboration"),)

    def program(self):
        return installed(".bin/codex")

    def prepare(self, home, repo, url):
        settings = f"""
            approval_policy = "never"
            model_provider = "mock"
            model_auto_compact_token_limit = 100000
            sandbox_workspace_write.exclude_slash_tmp = true
            model_providers.mock = {{ name = "mock", base_url = "{url}/v1", wire_api = "responses" }}
        """
        put(home / ".codex" / "config.toml", settings)
        return {}

    def arguments(self, prompt, resumes):
        trusted = ["--trust", "--dangerously-bypass-hook-trust"]  # stands for the user's answer in /hooks
        return ["exec", *trusted, "--sandbox", "workspace-write", *["resume", "--last"] * resumes, prompt]

    def shell(self, command):
        return _in_script("exec_command", {"cmd": command, "login": False, "yield_time_ms": 30_000})

    def write(self, path, text):
        added = "".join(f"+{line}\n" for line in text.splitlines())
        return _in_script("apply_patch", f"*** Begin Patch\n*** Add File: {path}\n{added}*** End Patch")

    def subagent(self, task):
        arguments = {"task_name": "help", "message": task, "fork_turns": "none"}
        return Reply("spawn_agent", arguments, namespace="collaboration")

    def add_mcp(self, home):
        with open(home / ".codex" / "config.toml", "a") as file:
            file.write(f'[mcp_servers.adrscout]\ncommand = "{sys.executable}"\nargs = ["-m", "adrscout", "mcp"]\n')
            file.write("required = true\n")

    def mcp_check(self, request):
        return _in_script("mcp__adrscout__check", {"request": request})

    def add_package(self, url):
        return [["plugin", "marketplace", "add", url], ["plugin", "add", "adrscout@adrscout"]]


class Gemini(Driver):
    name, package = "gemini", "@google/gemini-cli"
    skill = Reply("activate_skill", {"name": "adrscout"})
    ending_of_subagent = (Reply("complete_task", {"result": {"response": "Done."}}),)

    def program(self):
        return installed(".bin/gemini")

    def prepare(self, home, repo, url):
        put(home / ".gemini" / "settings.json", {"security": {"auth": {"selectedType": "gemini-api-key"}}})
        return {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": "mock", "GEMINI_CLI_TRUST_WORKSPACE": "true"}

    def arguments(self, prompt, resumes):
        return ["--model", "gemini-2.5-pro", "--yolo", "-p", prompt, *["--resume", "latest"] * resumes]

    def shell(self, command):
        return Reply("run_shell_command", {"command": command})

    def write(self, path, text):
        return Reply("write_file", {"file_path": str(path), "content": text})

    def subagent(self, task):
        return Reply("invoke_agent", {"agent_name": "generalist", "prompt": task})

    def add_mcp(self, home):
        path = home / ".gemini" / "settings.json"
        put(path, json.loads(path.read_text()) | {"mcpServers": {"adrscout": MCP_SERVER}})

    def mcp_check(self, request):
        return Reply("mcp_adrscout_check", {"request": request})

    def add_package(self, url):
        return [["extensions", "install", url, "--consent"]]


class Copilot(Driver):
    name, package = "copilot", "@github/copilot"
    skill = Reply("skill", {"skill": "adrscout"})
    during_compaction = (Reply(), Reply("bash", {"command": "sleep 2", "description": "Wait"}))

    def program(self):
        return installed(".bin/copilot")

    def prepare(self, home, repo, url):
        return {
            "COPILOT_PROVIDER_BASE_URL": f"{url}/v1",
            "COPILOT_MODEL": "mock",
            "COPILOT_OFFLINE": "true",
            "COPILOT_ALLOW_ALL": "true",
        }

    def arguments(self, prompt, resumes):
        return ["-p", prompt, *["--continue"] * resumes]

    def shell(self, command):
        return Reply("bash", {"command": command, "description": "Run"})

    def write(self, path, text):
        return Reply("create", {"path": str(path), "file_text": text})

    def subagent(self, task):
        about = {"name": "help", "description": "Help", "agent_type": "general-purpose", "mode": "sync"}
        return Reply("task", about | {"prompt": task})

    def add_mcp(self, home):
        put(home / ".copilot" / "mcp-config.json", {"mcpServers": {"adrscout": MCP_SERVER | {"tools": ["*"]}}})

    def mcp_check(self, request):
        return Reply("adrscout-check", {"request": request})

    def add_package(self, url):
        return [["plugin", "marketplace", "add", url], ["plugin", "install", "adrscout@adrscout"]]


class OpenCode(Driver):
    name, package = "opencode", "opencode-ai"
    skill = Reply("skill", {"name": "adrscout"})

    def program(self):
        return installed("opencode-*/bin/opencode")

    def prepare(self, home, repo, url):
        model = {"limit": {"context": 200_000, "output": 1000}}
        provider = {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": f"{url}/v1"}, "models": {"mock": model}}
        put(home / ".config/opencode/opencode.json", {"model": "mock/mock", "provider": {"mock": provider}})
        return {"OPENCODE_DISABLE_MODELS_FETCH": "1", "OPENCODE_DISABLE_AUTOUPDATE": "1", "npm_config_offline": "true"}

    def arguments(self, prompt, resumes):
        return ["run", *["--continue"] * resumes, prompt]

    def shell(self, command):
        return Reply("bash", {"command": command})

    def write(self, path, text):
        return Reply("write", {"filePath": str(path), "content": text})

    def subagent(self, task):
        return Reply("task", {"description": "Help", "prompt": task, "subagent_type": "general"})

    def add_mcp(self, home):
        path = home / ".config/opencode/opencode.json"
        server = {"type": "local", "command": [MCP_SERVER["command"], *MCP_SERVER["args"]]}
        put(path, json.loads(path.read_text()) | {"mcp": {"adrscout": server}})

    def mcp_check(self, request):
        return Reply("adrscout_check", {"request": request})


DRIVERS = {each.name: each() for each in (Claude, Codex, Gemini, Copilot, OpenCode)}
