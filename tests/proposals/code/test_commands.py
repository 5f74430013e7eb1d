import pytest

from adrscout.proposals.code.managers import may_name_something
from adrscout.proposals.code.mentions import command_has_names, mentions_in_command


def named(line):
    """Give what comes as `+name` and what goes as `-name`, leaving out the package manager itself."""
    signs = {"adds": "+", "removes": "-"}
    found = [each for each in mentions_in_command(line) if each.kind != "platform" and each.effect in signs]
    return " ".join(signs[each.effect] + each.name for each in found)


COMMANDS = {
    "npm i -D left-pad@^1.3 @scope/kit@next": "+left-pad +@scope/kit",
    "npm install -w web --save-exact ky": "+ky",
    "npm install pad@npm:left-pad@1": "+left-pad",
    "pnpm --filter @shop/web add -w dayjs": "+dayjs",
    "pnpm -C web remove dayjs": "-dayjs",
    "pnpm dlx degit user/repo": "+degit",
    "yarn workspace web add ky": "+ky",
    "yarn global add serve": "+serve",
    "bun add hono": "+hono",
    "deno add npm:hono jsr:@std/path": "+hono +@std/path",
    "npx -y cowsay --version": "+cowsay",
    "npx --package=typescript tsc": "+typescript +tsc",
    "python3.12 -m pip install -U 'celery[redis]>=5' -r requirements.txt": "+celery",
    "pip3 uninstall -y flask": "-flask",
    "pip install git+https://example.invalid/team/kit.git@main": "+example.invalid/team/kit",
    "uv add --group dev ruff==0.6": "+ruff",
    "uv run --with rich script.py": "+rich",
    "uvx black .": "+black",
    "poetry add -G dev mypy@^1": "+mypy",
    "conda install -c conda-forge numpy=2": "+numpy",
    "go get -u github.com/acme/kit/v2@latest": "+github.com/acme/kit/v2",
    "go get github.com/acme/kit@none": "-github.com/acme/kit",
    "cargo +nightly add serde --features derive": "+serde",
    "bundle add sidekiq --group jobs": "+sidekiq",
    "gem install rake -v 13": "+rake",
    "composer require acme/kit:^2": "+acme/kit",
    "dotnet add src/Shop.csproj package Dapper --version 2.1": "+Dapper",
    "flutter pub add dev:mockito dio": "+mockito +dio",
    "mvn dependency:get -Dartifact=org.acme:kit:1.0": "+org.acme:kit",
    "nix profile install nixpkgs#ripgrep": "+ripgrep",
    "docker run -d -p 6379:6379 --name cache redis:7 redis-server": "+redis",
    "helm install bus bitnami/kafka -n infra": "+bitnami/kafka",
    "sudo -u ci DEBIAN_FRONTEND=noninteractive apt-get install -y nginx": "+nginx",
    "cd web && (timeout 60 npm i ky; npm test) | tee": "+ky",
    "bash -lc 'cd api; pip install httpx'": "+httpx",
    "npm install \\\n  ky \\\n  zod": "+ky +zod",
    "echo 'httpx>=0.27' >> requirements.txt": "+httpx",
    "cat > jest.config.js <<'EOF'\nmodule.exports = {}\nEOF": "+jest",
    "git rm -q renovate.json": "-renovate",
    "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: a.py\n+import httpx\n*** End Patch\nEOF": "+httpx",
}


@pytest.mark.parametrize(("line", "expected"), COMMANDS.items())
def test_what_a_command_adds_and_removes(line, expected):
    assert named(line) == expected


@pytest.mark.parametrize(
    "line",
    [
        "ls -la && git status",
        "npm test",
        "npm view jest version",
        "npm install --dry-run jest",
        "pnpm update jest@30",
        "pip install --help",
        "bun --version",
        "command -v yarn",
        "go run ./cmd/server",
        "grep -rn 'npm install jest' docs",
        "echo npm install jest",
        "git commit -m 'do not run: npm install jest'",
        "cat > notes.md <<EOF\nnpm install jest\nEOF",
        "# npm install jest",
        "rm -rf node_modules yarn.lock",
        "rm -rf .next .turbo .pytest_cache",
    ],
)
def test_commands_with_nothing_to_check(line):
    assert not command_has_names(line)


def test_a_reinstall_changes_nothing():
    assert named("npm rm ky && npm i ky@2") == ""


@pytest.mark.parametrize(
    ("line", "managers"),
    [("yarn", ["yarn"]), ("poetry install", ["poetry"]), ("bun test", ["bun"]), ("npm i -g ky", []), ("npm rm ky", [])],
)
def test_a_manager_is_named_when_the_project_is_put_in_its_hands(line, managers):
    assert [each.name for each in mentions_in_command(line) if each.kind == "platform"] == managers


def test_a_mention_has_its_own_step_and_folder():
    _, mention = mentions_in_command("cd web && npm i ky && npm test")
    assert (mention.path, mention.text, mention.folder) == (None, "npm i ky", "web")


def test_the_first_gate_lets_through_all_that_has_names():
    plain = [line for line in [*COMMANDS, "yarn", "bun test"] if not set(line) & set("'<>(")]
    assert [line for line in plain if not may_name_something(line.split())] == []
    assert not any(may_name_something(line.split()) for line in ("npm test", "git status", "cargo build", "make lint"))
