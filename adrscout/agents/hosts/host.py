"""What adrscout needs to know of a host: where its set-up goes, and how it talks to a hook."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

Json = Mapping[str, Any]

TIMEOUT_SECONDS = 45
"""What the host is asked to allow the hook. It leaves room for the hook to give up by itself."""


class Reply(NamedTuple):
    """What the hook has to say, before it is put in a host's form. It never approves anything."""

    context: str = ""
    """For the agent."""
    denial: str = ""
    """Why the tool must not run this time."""
    task: Json | None = None
    """The input of a tool that starts a subagent, with the shortlist added."""
    notice: str = ""
    """For the user: why something went unchecked."""

    def with_notice_as_context(self) -> "Reply":
        """For a host that shows the user nothing from a hook. The agent can pass it on."""
        return self._replace(context="\n".join(filter(None, [self.context, self.notice])), notice="")


class Cap(NamedTuple):
    """The most context that one event can carry, in the unit that `size` counts."""

    most: int
    size: Callable[[str], int]


SMALLEST_CAP = Cap(9_800, lambda text: len(text.encode(errors="replace")))


class Dialect(NamedTuple):
    has_sent: Callable[[Json], bool]
    """Tells from a payload, and from the environment, that this host is the caller."""
    output: Callable[[str, Reply], dict[str, Any]]
    """Puts a reply to the named event in the host's form."""
    cap: Cap = SMALLEST_CAP
    mute_moments: Sequence[str] = ()
    """When the host takes no context. What there is to say waits for the next event."""
    shows_notices: bool = True
    """Whether a hook can tell the user anything."""
    briefs_at_first_prompt: bool = False
    resumes_prompts_only: bool = False
    """A resumed conversation keeps only the context that came with a prompt."""
    reaches_subagent_by: Literal["its prompt", "its start", "its task"] = "its prompt"
    names_subagents: bool = True
    """Whether an event says that it comes from a subagent."""
    count_compactions: Callable[[Json], int] | None = None
    """For a host that has no event for a compaction."""


class Hooks(NamedTuple):
    """The entries that a host's JSON settings get."""

    events: tuple[str, ...]
    timeout: int = TIMEOUT_SECONDS
    """In the host's own unit."""
    is_flat: bool = False
    """The file has a `version`, and lists handlers without Claude Code's groups around them."""
    allows_comments: bool = False
    redirect: str = ""
    permissions: Mapping[str, Sequence[str]] = {}


class Places(NamedTuple):
    """Where a set-up goes. Paths start at the repository's root, at the host's `user_folder`, or at `~`."""

    hook_file: str | None
    skills_folder: str
    rule_files: Sequence[str] = ()
    """The first that exists gets the rule, or else the first. The host loads it whatever file the agent is in."""


class Host(NamedTuple):
    name: str
    title: str
    signs: Sequence[str]
    """Files and folders which show that a repository uses the host."""
    project: Places
    user_folder: Callable[[], str]
    user: Places
    """It has no rule, which would speak up in repositories that have no log."""
    next_step: str
    hooks: Hooks | None = None
    """Without these, the hook file is a plugin: `NAME_plugin.js` in this folder."""
    dialect: Dialect | None = None
    package_sign: tuple[str, str] | None = None
    """A file in the user's folder, and what it says while our plugin or extension is installed."""
    needs_start_at_root: bool = False
    """Started in a subfolder, the host does not load the repository's hook."""


def in_home(*names: str, variable: str = "") -> str:
    """Give a folder in the user's home, or the one that an environment variable puts in its place."""
    return os.path.abspath(os.environ.get(variable) or os.path.join(os.path.expanduser("~"), *names))


def is_above_projects(folder: str) -> bool:
    """The home and the top of a disk are no project, and searching them for logs would take long."""
    return folder in (os.path.realpath(in_home()), os.path.dirname(folder))


def without_empty(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
