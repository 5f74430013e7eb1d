"""The package managers, and what their verbs do. A manager is one row.

An idle hook loads this module, so it imports nothing: `typing` alone would take all the time that there is.
"""


class Manager:
    """Verbs are parted by commas. A verb may have several words, of which `*` is any, or no word at all.

    :param adds: verbs whose operands are all installed.
    :param runs: verbs that fetch or start their first operand, and hand it the rest.
    :param sets_up: other verbs that put the project in this manager's hands.
    :param valued: options that take a value.
    :param naming: options whose value is a package.
    :param name: what a record calls it, if a project can choose it or turn it down.
    """

    def __init__(
        self,
        adds: str | None = None,
        removes: str | None = None,
        *,
        runs: str | None = None,
        sets_up: str | None = None,
        valued: str = "",
        naming: str = "",
        name: str | None = None,
        has_images: bool = False,
    ) -> None:
        self.adds, self.removes, self.runs, self.sets_up = map(_verbs, (adds, removes, runs, sets_up))
        self.valued, self.naming = valued.split(), naming.split()
        self.name = name
        self.has_images = has_images


def _verbs(listed: str | None) -> list[list[str]]:
    return [] if listed is None else [verb.split() for verb in listed.split(",")]


_NODE_OPTIONS = "--filter -F --prefix -C --dir --cwd --registry --tag --workspace --cache --omit --loglevel"
_NODE_REMOVES = "remove,rm,uninstall,un"
_PIP_OPTIONS = (
    "-r --requirement -c --constraint -e --editable -i --index-url --extra-index-url --index -f --find-links "
    "-t --target --prefix -p --python --group -G --extra -E --optional --package --directory --project -C --source"
)
_DOCKER_OPTIONS = (
    "-e --env --env-file -p --publish -v --volume --mount --name --network --net -w --workdir -u --user -l --label "
    "--entrypoint --platform --restart -h --hostname -m --memory --cpus --add-host --link --gpus --cap-add --pull"
)

_CONDA = Manager("install,create", "remove,uninstall", valued="-n --name -c --channel -p --prefix -f", name="conda")
_SYSTEM = Manager("install,add", "remove,uninstall,purge,del", valued="-t -o --version")
_MAVEN = Manager(sets_up="archetype:generate,wrapper:wrapper,dependency:get", naming="-Dartifact", name="maven")
_DOCKER = Manager(runs="run,pull,create,container run,image pull", valued=_DOCKER_OPTIONS, has_images=True)

MANAGERS = {
    "npm": Manager(
        "install,i,add",
        _NODE_REMOVES,
        runs="exec,x,create,init",
        sets_up="ci",
        valued=f"{_NODE_OPTIONS} -w",
        name="npm",
    ),
    "pnpm": Manager(
        "add,install,i", _NODE_REMOVES, runs="dlx,exec,create", sets_up="init,import", valued=_NODE_OPTIONS, name="pnpm"
    ),
    "yarn": Manager(
        "add,global add,workspace * add",
        "remove,global remove,workspace * remove",
        runs="dlx,exec,create",
        sets_up="install,init,set version,",
        valued=_NODE_OPTIONS,
        name="yarn",
    ),
    # These two are runtimes as well, so whatever they run depends on them.
    "bun": Manager("add,install,i,a", _NODE_REMOVES, runs="x,create", sets_up="*", valued=_NODE_OPTIONS, name="bun"),
    "deno": Manager("add,install", "remove,uninstall", sets_up="*", name="deno"),
    **dict.fromkeys(("npx", "pnpx", "bunx"), Manager(runs="", valued=_NODE_OPTIONS, naming="-p --package")),
    "pip": Manager("install", "uninstall", valued=_PIP_OPTIONS, name="pip"),
    "pipx": Manager("install", "uninstall", runs="run", valued=_PIP_OPTIONS, naming="--spec"),
    "uv": Manager(
        "add,pip install,tool install",
        "remove,pip uninstall,tool uninstall",
        runs="tool run",
        sets_up="init,sync,lock,venv",
        valued=_PIP_OPTIONS,
        naming="--with --from",
        name="uv",
    ),
    "uvx": Manager(runs="", valued=_PIP_OPTIONS, naming="--with --from"),
    "poetry": Manager("add,self add", "remove", sets_up="init,new,install,lock", valued=_PIP_OPTIONS, name="poetry"),
    "pdm": Manager("add", "remove", sets_up="init,install,sync", valued=_PIP_OPTIONS, name="pdm"),
    "pipenv": Manager("install", "uninstall", valued=_PIP_OPTIONS, name="pipenv"),
    "pixi": Manager("add", "remove", sets_up="init,install", valued="-f --feature", name="pixi"),
    **dict.fromkeys(("conda", "mamba", "micromamba"), _CONDA),
    "go": Manager("get,install", runs="run", valued="-C -tags -ldflags", naming="-require"),
    "cargo": Manager(
        "add,install,binstall",
        "remove,rm,uninstall",
        valued="-F --features -p --package --version --vers --path --branch --tag --rev --rename --manifest-path",
        naming="--git",
    ),
    "gem": Manager("install", "uninstall", valued="-v --version -s --source"),
    "bundle": Manager("add", "remove", runs="exec", valued="-v --version -g --group -s --source -r --require"),
    "composer": Manager("require,global require", "remove", runs="create-project", valued="-d --working-dir"),
    "dotnet": Manager(
        "add package,add * package,package add,tool install",
        "remove package,remove * package,package remove,tool uninstall",
        valued="-v --version -f --framework -s --source --project",
    ),
    "nuget": Manager("install", valued="-Version -OutputDirectory"),
    **dict.fromkeys(("dart", "flutter"), Manager("pub add,pub global activate", "pub remove")),
    **dict.fromkeys(("mvn", "mvnw"), _MAVEN),
    **dict.fromkeys(("gradle", "gradlew"), Manager(sets_up="init", name="gradle")),
    "ng": Manager("add"),
    "expo": Manager("install"),
    "nix": Manager("profile install,profile add,shell", "profile remove", runs="run", valued="-c --command"),
    "nix-env": Manager(naming="-i -iA --install"),
    "nix-shell": Manager(naming="-p --packages"),
    **dict.fromkeys(("apt", "apt-get", "apk", "dnf", "yum", "zypper", "brew", "port", "snap"), _SYSTEM),
    **dict.fromkeys(("choco", "scoop", "winget", "sdk"), _SYSTEM),
    **dict.fromkeys(("mise", "asdf"), Manager("install,use,plugin add", "uninstall")),
    **dict.fromkeys(("docker", "podman", "nerdctl"), _DOCKER),
    "helm": Manager(
        runs="install *,upgrade *",
        sets_up="create",
        valued="-n --namespace -f --values --set --version --repo",
        name="helm",
        has_images=True,
    ),
}
_FILE_PROGRAMS = ("rm", "touch", "tee")


def manager_called(program: str) -> Manager | None:
    name = program.removesuffix(".exe").removesuffix(".cmd")
    return MANAGERS.get(name.rstrip("0123456789.") if name.startswith("pip") else name)


def may_name_something(words: list[str]) -> bool:
    """Rule out a line of plain words without reading it. The answer errs only towards True."""
    for word in words:
        if word in _FILE_PROGRAMS:
            return True
        if manager := manager_called(word):
            verbs = [*manager.adds, *manager.removes, *manager.runs, *manager.sets_up]
            has_verb = any(not verb or verb[0] == "*" or verb[0] in words for verb in verbs)
            if has_verb or any(each.partition("=")[0] in manager.naming for each in words):
                return True
    return False
