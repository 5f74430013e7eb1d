"""What the hosts call their events, their tools and the tools' arguments. An idle hook loads this: import nothing."""

MOMENTS = {
    "SessionStart": "start",
    "sessionStart": "start",
    "SubagentStart": "subagent start",
    "UserPromptSubmit": "prompt",
    "BeforeAgent": "prompt",
    "beforeSubmitPrompt": "prompt",
    "PreToolUse": "before tool",
    "BeforeTool": "before tool",
    "preToolUse": "before tool",
    "PostToolUse": "after tool",
    "AfterTool": "after tool",
    "postToolUse": "after tool",
    "PreCompact": "compaction",
    "preCompact": "compaction",
}
TOOL_MOMENTS = ("before tool", "after tool")

SHELL_TOOLS = ("Bash", "bash", "PowerShell", "powershell", "Shell", "run_shell_command")
SUBAGENT_TOOLS = ("Agent", "Task", "task", "spawn_agent", "collaborationspawn_agent", "invoke_agent")
PLAN_TOOLS = ("ExitPlanMode", "update_plan")

TASK_KEYS = ("prompt", "message")
FOLDER_KEYS = ("dir_path", "workdir", "working_directory")
PATH_KEYS = ("file_path", "filePath", "notebook_path", "path", "paths", "dir_path", "include")
CONTENT_KEYS = ("content", "contents", "file_text")
OLD_TEXT_KEYS = ("old_string", "oldString", "old_str")
NEW_TEXT_KEYS = ("new_string", "newString", "new_str")
PATCH_KEYS = ("command", "input", "patch", "patchText")
