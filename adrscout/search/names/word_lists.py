"""Words that do not tell one tool from another."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PACKAGING = _words(
    """
    js ts node nodejs py python python3 go golang rs rust rb ruby php java jvm jdk kotlin ktx scala dart net dotnet
    sharp swift wasm es esm core api sdk cli client clients server driver connector adapter binding bindings lib libs
    bin binary all bom common runtime engine base main standalone embedded lite sys async official framework
    plugin plugins extension extensions ext preset starter boot bundle integration provider loader support module
    dev devel tools action actions setup install installer github gh orb io org com hq labs project team community
    maven gradle jdbc jakarta ce oss operator chart cloud service v1 v2 v3 v4 j create apache
    """
)
"""What a package's name adds to that of its tool, as in `assertj-core` or `setup-bun`."""

JOINTS = _words("plugin preset config adapter driver dialect exporter instrumentation connector provider starter")
"""What follows one of these is the thing that a package adds to its host, as in `eslint-plugin-jest`."""

ACCESSORIES = _words("types stubs plugin preset config")
"""A package with one of these in its name comes and goes while its tool stays."""

HOSTS = _words(
    """
    react vue svelte angular ng ngx next nuxt solid astro vite vitejs rollup webpack babel gatsby express fastify
    nest nestjs koa hono django flask fastapi pytest rails laravel symfony spring springframework quarkus micronaut
    ktor data flutter tokio actix axum
    """
)
"""Frameworks that lead the name of a binding, as in `react-i18next`."""

UMBRELLAS = _words(
    """
    com org net io dev co de fr uk me jp sh ai app in www github gitlab bitbucket gopkg golang go x pkg types library
    docker ghcr gcr quay mcr registry public ecr actions apache eclipse google googleapis microsoft amazon amazonaws
    aws awssdk azure software hashicorp jetbrains facebook uber netflix alibaba squareup jboss codehaus bitnami
    java javax jakarta android androidx kotlinx system std
    """
)
"""Hosts and publishers of many unrelated things."""

STANDARDS = _words(
    """
    json yaml yml xml toml csv html css svg markdown sql http https url uri rest tcp ssh tls ssl dns jwt uuid oauth
    oidc semver git github docker aws linux ubuntu debian alpine windows macos android ios java python node nodejs go
    rust ruby php typescript javascript bash shell ec2 s3 iam vpc
    """
)
"""Formats, languages and platforms with many uses. A record that turns one down does so for one of them."""

COMMON = _words(
    """
    script os fs io net sys path file files dir time date day test tests testing util utils common core api app main
    base config settings env log logs logging logger debug error errors event events stream streams string strings
    text type types model models data database db cache queue server client service services web ui cli build run
    check lint format index list map set context process buffer crypto hash random math sort search auth user users
    security schema parser template plugin module package version release deploy docs image table worker task tasks
    job jobs action actions checkout upload download request response router store state view fetch notify retry
    validation component components code regex glob diff instance encoding commons
    """
)
"""Plain words of programming. They name a package only when they are the whole of its name."""

EVERYDAY = STANDARDS | COMMON

FILLER = _words(
    """
    use using adopt adopting introduce add install keep keeping continue stay stick switch migrate move choose go rely
    option alternative approach candidate library libraries lib framework frameworks tool tools tooling package crate
    gem module plugin dependency based directly direct plain pure standard existing external third party native builtin
    built official current status quo rejected considered similar e g
    """
)
"""What an option's name says besides the name of its tool."""

SCAFFOLDING = _words(
    """
    src main app apps packages index project projects import export const let var def func function class public
    private static final return new string void resource data name version type file json yaml yml toml xml
    implementation dependencies dependency true false adr readme decision
    """
)
"""What stands in paths and code whatever they are for."""

ADOPTING_NEXT = r"\b(?:us(?:e|es|ing)|adopt|cho(?:ose|se)|select|go with|standardi[sz]e|introduc|switch|migrat|rely)"
ADOPTING_LAST = r"採用|導入|使[うい用]|利用|移行|\b(?:is|are|be|was) (?:used|adopted|chosen|selected)"
"""Patterns for the verbs with which a decision takes up what follows them, and what stands before them."""

UPKEEP = r"\b(?:update|upgrade|bump|alert)s?\b|更新"
"""A pattern for the titles that name a package only to give it a new version."""

WEIGHING = (
    r"\b(?:consider(?:ed|ing)|evaluated|looked at|alternatives?|ruled out|rejected|neglected|discarded)\b"
    "|検討した|見送|不採用"
)
"""A pattern for the words beside what a decision was weighed against."""
