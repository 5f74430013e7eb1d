"""Requests against the sample log, and texts that show what the model was given."""

REQUEST = "YAMLインデント構文に移行して、フォーマッタの字下げも見直す"
CHORE = "Thanks"
READ = "cat src/db/pool.ts"
INSTALL = "pnpm add jest"
CODE = 'import { DataSource } from "typeorm"\n'

BRIEF = "Run tests with vitest | no: Jest"
RULE = "Before you design or change how this project works"
CARD = "docs/adr/0012-yaml-indent-syntax-cancelled.md:14"
CANDIDATES = "Candidates to weigh"
GOVERNS = "governs docs/adr/0021-forward-only-migrations.md"
INSTALL_CARD = "conflict docs/adr/0007-vitest.md"
CODE_CARD = "conflict docs/adr/0013-kysely-query-builder.md"


def says_each_once(request):
    return (request.count(BRIEF), request.count(CARD)) == (1, 1)
