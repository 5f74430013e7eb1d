"""Where containers, CI and cloud resources are declared, and where scripts install things."""

from adrscout.proposals.code.formats.format import HASH_COMMENT, SLASH_COMMENT, Format, Rule

_IMAGE = r"""["']?(?P<name>\w[\w.-]*+(?::\d++(?=/))?(?:/[\w.-]++)*+)"""
_YAML_KEY = r"^[ \t]*+(?:- ++)?"
_ANY_LINE_AS_COMMAND = Rule(r"^[ \t@]*+(?:RUN[ \t]|&&)?(?P<name>(?:.*\\\n){0,40}.++)", kind="command")

_CI_FILES = (
    *(".github/workflows/*.yml", ".github/workflows/*.yaml", "action.yml", "action.yaml", ".gitlab-ci.yml"),
    *(".circleci/config.yml", ".travis.yml", "azure-pipelines*.yml", "bitbucket-pipelines.yml"),
)
_CI = (
    Rule(_YAML_KEY + r"""uses:[ \t]*+["']?(?P<name>\w[\w.-]*+/[\w./-]++)""", kind="action"),
    Rule(_YAML_KEY + r"""uses:[ \t]*+["']?docker://""" + _IMAGE, kind="image"),
    Rule(_YAML_KEY + r"container:[ \t]*+" + _IMAGE, kind="image"),
    Rule(
        _YAML_KEY + r"""(?:(?:run|script|command):[ \t]++["']?)?(?![\w-]++:(?:\s|$))(?P<name>\w.*+)""", kind="command"
    ),
)

_TERRAFORM = (
    Rule(r'^[ \t]*+(?:resource|provider)[ \t]++"(?P<name>[\w-]++)"', kind="resource"),
    Rule(r'^[ \t]*+(?:engine|chart|launch_type)[ \t]*+=[ \t]*+"(?P<name>[\w-]++)"', kind="resource"),
    Rule(r'^[ \t]*+source[ \t]*+=[ \t]*+"(?P<name>\w[\w-]*+/[\w-]++)'),
    Rule(r'^(?:[ \t]*+(?:user_data|command)[ \t]*+=)?[ \t]*+"?(?P<name>[a-z][\w-]*+ [^="\n]*+)', kind="command"),
    Rule(r"^[ \t]*+image[ \t]*+=[ \t]*+" + _IMAGE, kind="image"),
)

INFRASTRUCTURE = (
    Format(
        ("dockerfile", "dockerfile.*", "*.dockerfile", "containerfile"),
        (Rule(r"^(?i:FROM)[ \t]++(?:--\S++[ \t]++)?" + _IMAGE, kind="image"), _ANY_LINE_AS_COMMAND),
    ),
    Format(
        ("*.yml", "*.yaml"),
        (
            Rule(_YAML_KEY + r"(?:image|imageName|repository):[ \t]*+(?:\w++://)?" + _IMAGE, kind="image"),
            Rule(r"""^[ \t]*+Type:[ \t]*+["']?(?P<name>AWS(?:::\w++)++)""", kind="resource"),
            # A Kubernetes object from outside the core belongs to the tool that owns its API group.
            Rule(r"^apiVersion:[ \t]*+(?![\w.]*k8s\.io)(?P<name>[\w-]++(?:\.[\w-]++)++)/", kind="resource"),
        ),
    ),
    Format(_CI_FILES, _CI),
    Format(("chart.yaml",), (Rule(r"^[ \t]*+- name:[ \t]*+(?P<name>[\w-]++)", "|dependencies"),), section=r"^(\w++):"),
    Format(
        (".pre-commit-config.yaml",),
        (Rule(_YAML_KEY + r"id:[ \t]*+(?P<name>[\w-]++)", kind="action"),),
    ),
    Format(("*.tf", "*.tofu"), _TERRAFORM, f"{HASH_COMMENT}|{SLASH_COMMENT}"),
    Format(("*.sh", "*.bash", "makefile", "*.mk", "justfile"), (_ANY_LINE_AS_COMMAND,)),
)
