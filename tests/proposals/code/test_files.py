import pytest

from adrscout.proposals.code.edit import Edit, Hunk, Line, edit_between
from adrscout.proposals.code.mentions import edits_have_names, mentions_in_edits


def edit(path, hunk):
    lines = [Line(line[0], number, line[1:]) for number, line in enumerate(hunk.split("\n"), 20)]
    return Edit(path, [Hunk(lines)])


def named(*edits):
    signs = {"adds": "+", "removes": "-"}
    return " ".join(signs[each.effect] + each.name for each in mentions_in_edits(edits) if each.effect in signs)


POM = "+<dependency>\n+  <groupId>org.acme</groupId>\n+  <artifactId>kit</artifactId>\n"
HUNKS = [
    ("package.json", ' "dependencies": {\n+  "ky": "beta",\n-  "@a/b": "^1",\n+  "ui": "workspace:*"', "+ky -@a/b"),
    ("package.json", '+  "ky": "^1.2.0",\n+  "version": "2.0.0",\n+  "build": "tsc",\n+  "node": ">=20"', "+ky"),
    ("package.json", ' "overrides": {\n+  "ky": "1.2.0"\n },\n "devDependencies": {\n+  "zod": "4"', "+zod"),
    ("package.json", '+{"name": "a", "dependencies": {"ky": "^1", "zod": "^4"}}', "+ky +zod"),
    ("package.json", ' "scripts": {\n+  "docs": "npx typedoc src",', "+typedoc"),
    ("package.json", '+  "packageManager": "yarn@4.5.0",', "+yarn"),
    ("composer.json", '+  "acme/kit": "^2.0",\n+  "php": ">=8.2"', "+acme/kit"),
    ("pyproject.toml", '+  "httpx[http2]>=0.27",\n+  "rich",\n+  "Typing :: Typed",', "+httpx +rich"),
    ("pyproject.toml", '+dependencies = ["Django", "celery~=5.4"]', "+celery +Django"),
    ("pyproject.toml", ' [dependency-groups]\n+dev = ["pytest"]', "+pytest"),
    ("pyproject.toml", ' keywords = [\n+  "redis",\n ]\n [tool.ruff]\n+exclude = [\n+  "flask",', ""),
    ("pyproject.toml", ' [tool.poetry.dependencies]\n+python = "^3.11"\n+flask = {version = "^3"}', "+flask"),
    ("pyproject.toml", '+[tool.black]\n+target-version = "3.11"', "+black"),
    ("requirements-dev.txt", "+Flask_Login==0.6  # sessions\n+-r base.txt\n+# celery\n+rich", "+Flask_Login +rich"),
    ("go.mod", "+\tgithub.com/a/b/v2 v2.1.0\n+\tgithub.com/c/d v1.0.0 // indirect", "+github.com/a/b/v2"),
    ("go.mod", " exclude (\n+\tgithub.com/a/b v1.0.0\n )\n+require go.acme.io/kit v0.1.0", "+go.acme.io/kit"),
    ("Cargo.toml", '+tokio = { version = "1" }\n+edition = "2024"\n+anyhow = "1"', "+tokio +anyhow"),
    ("Cargo.toml", ' [features]\n+redis = []\n+[dependencies.rayon]\n+version = "1"', "+rayon"),
    ("Cargo.toml", " [target.'cfg(unix)'.dependencies]\n+nix.workspace = true", "+nix"),
    ("api/pom.xml", POM + "+  <exclusions><exclusion>\n+  <artifactId>log4j</artifactId>", "+org.acme:kit"),
    ("pom.xml", "+<!--\n" + POM + "+-->", ""),
    ("pom.xml", " <modelVersion>4.0.0</modelVersion>\n+<artifactId>shop</artifactId>", ""),
    ("build.gradle", "+  implementation 'org.acme:kit:1.0'\n+  // api 'a.b:c:1'\n+  exclude 'd.e:f'", "+org.acme:kit"),
    ("build.gradle", "+  api group: 'org.acme', name: 'kit', version: '1'", "+org.acme:kit"),
    ("a/build.gradle.kts", '+  id("org.acme.lint") version "1"\n+  api(libs.acme.kit)', "+org.acme.lint +acme.kit"),
    ("gradle/libs.versions.toml", '+kit = { module = "org.acme:kit", version.ref = "k" }\n+k = "1.0"', "+org.acme:kit"),
    ("build.sbt", '+  "org.acme" %% "kit" % "1.0",', "+org.acme:kit"),
    ("Gemfile", "+gem 'sidekiq', '~> 7'\n+# gem 'resque'", "+sidekiq"),
    ("src/Shop.csproj", '+  <PackageReference Version="2" Include="Acme.Kit" />', "+Acme.Kit"),
    ("pubspec.yaml", " dev_dependencies:\n+  mocktail:\n flutter:\n+  assets:", "+mocktail"),
    ("pubspec.yaml", "+  dio: ^5.4.0\n+  sdk: '>=3.0.0'", "+dio"),
    ("mix.exs", '+  {:oban, "~> 2.17"},', "+oban"),
    ("flake.nix", '+  kit.url = "github:acme/kit/v2";\n+  tool = pkgs.jq;', "+acme/kit +jq"),
    ("flake.nix", " packages = with pkgs; [\n+  ripgrep\n ];\n+name = other;", "+ripgrep"),
    ("a.ts", "+import type { A } from '@a/b/c';\n+} from \"ky\";\n+import './x';\n+import y from '@/y';", "+@a/b +ky"),
    ("a.js", "+const a = require('ky');\n+// import b from 'b';\n+const s = \"require('c')\";", "+ky"),
    ("a.ts", "+const sample = `\n+import ky from 'ky';\n+`;", ""),
    ("a.py", "+import a.b as c, d\n+    from e.f import g\n+from . import h\n+# import i", "+a.b +d +e.f"),
    ("a.py", '+SAMPLE = """\n+import ky\n+"""\n+import rich', "+rich"),
    ("a.py", ' the end of a docstring\n """\n+import rich', "+rich"),
    ("A.java", "+import static org.acme.Kit.make;\n+/*\n+import org.b.C;\n+*/", "+org.acme.Kit.make"),
    ("src/shop/redis/pool.py", "+import redis\n+from shop.db import connect", "+redis"),
    ("a.go", '+\tkit "github.com/a/kit"\n+\treturn "redis"', "+github.com/a/kit"),
    ("a.rs", "+use tokio::sync;\n+use crate::db;", "+tokio::sync"),
    ("A.cs", "+using Acme.Kit;\n+using var file = Open();", "+Acme.Kit"),
    ("a.dart", "+import 'package:dio/dio.dart';", "+dio"),
    ("a.ts", "-import ky from 'ky';", ""),
    ("Dockerfile", "+FROM --platform=x oven/bun:1 AS a\n+RUN apk add \\\n+  nginx", "+oven/bun +nginx"),
    ("k8s/app.yaml", "+  - image: registry.example:5000/acme/kit:1@sha256:ab", "+registry.example:5000/acme/kit"),
    ("k8s/app.yaml", "+apiVersion: networking.istio.io/v1\n+apiVersion: apps/v1", "+networking.istio.io"),
    (".github/workflows/ci.yml", "+  - uses: acme/setup-kit@v2\n+  - uses: ./local", "+acme/setup-kit"),
    (".github/workflows/ci.yml", "+  - name: npx thing\n+    run: |\n+      pipx install tox", "+tox"),
    ("main.tf", '+resource "aws_sqs_queue" "jobs" {\n+# resource "aws_mq_broker" "b" {', "+aws_sqs_queue"),
    ("README.md", "+import ky from 'ky'\n+npm install jest", ""),
    ("vendor/kit/go.mod", "+\tgithub.com/a/b v1.0.0", ""),
    ("pnpm-lock.yaml", "+    image: redis", ""),
]


@pytest.mark.parametrize(("path", "hunk", "expected"), HUNKS)
def test_names_in_a_hunk(path, hunk, expected):
    assert named(edit(path, hunk)) == expected


@pytest.mark.parametrize(
    ("path", "tool"),
    [
        ("web/jest.config.ts", "+jest"),
        ("gatsby-config.js", "+gatsby"),
        (".github/renovate.json5", "+renovate"),
        (".eslintrc.cjs", "+eslint"),
        (".travis.yml", "+travis"),
        ("Jenkinsfile", "+jenkins"),
        ("docker-compose.dev.yml", "+docker-compose"),
        (".circleci/config.yml", "+circleci"),
        ("charts/api/Chart.yaml", "+helm"),
        ("api/user.proto", "+protobuf"),
        ("src/data/samples/redis.json", ""),
        ("src/redis.ts", ""),
        (".gitignore", ""),
    ],
)
def test_a_new_file_names_its_tool(path, tool):
    assert named(edit_between(path, None, "")) == tool


def test_bumps_and_moves_are_no_news():
    bump = edit("package.json", '-  "ky": "^1.0.0",\n+  "ky": "^2.0.0",')
    move = [edit("a/requirements.txt", "-Flask_Login==1"), edit("b/requirements.txt", "+flask-login==1")]
    renamed = Edit("jest.config.ts", [], old_path="jest.config.js")
    assert not edits_have_names([bump, *move, renamed, edit_between("renovate.json", "{}", "{ }")])


def test_generated_files_are_passed_over():
    assert named(edit_between("api.ts", None, "// Code generated by kit. DO NOT EDIT.\nimport ky from 'ky';\n")) == ""


def test_deleting_a_whole_package_gives_nothing_up():
    gone = [edit_between("old/package.json", '"ky": "^1.0.0"', None), edit_between("old/jest.config.js", "", None)]
    assert named(*gone) == ""


def test_whole_texts_give_true_lines_and_sections():
    old = '{\r\n  "dependencies": {\r\n    "ky": "1"\r\n  }\r\n}\r\n'
    new = '\ufeff{\n  "dependencies": {\n    "ky": "1",\n    "zod": "beta"\n  }\n}\n'
    (added,) = (each for each in mentions_in_edits([edit_between("package.json", old, new)]) if each.effect != "had")
    assert (added.name, added.line, added.text) == ("zod", 4, '"zod": "beta"')
