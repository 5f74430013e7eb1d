"""The ways that a record may write a name from code: `org.assertj:assertj-core` is AssertJ."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from adrscout.proposals.code.mention import Mention
from adrscout.search.names.aliases import other_names
from adrscout.search.names.word_lists import COMMON, HOSTS, JOINTS, PACKAGING, UMBRELLAS

_WORD = re.compile(r"[A-Z]{2,}+\d*+(?![a-z])|[A-Z]+?(?=[A-Z][a-z]{2})|[A-Z]*+[a-z\d]++|[A-Z]")
_GLUED = re.compile(r"(?:py|aio|lib)(\w{4,})|(\w{3,})(?:js|py)")
"""A language glued to a name, as in `pymongo` and `kafkajs`."""
_MOST_WORDS = 8
_STANDARD_LIBRARIES = ("java", "std", "System")
_FORGES = ("github.com", "gitlab.com", "bitbucket.org", "codeberg.org")

Words = tuple[str, ...]


class Spelling(NamedTuple):
    words: Words
    rest: Words = ()
    """The words of the name that this leaves unexplained. With any, it may well be another thing."""
    is_family: bool = False
    """It names the publisher, who may make other things too."""
    is_leading: bool = False
    """It starts the name, as a tool's name does in those of its add-ons."""

    @property
    def key(self) -> str:
        return "".join(self.words)


@lru_cache(maxsize=20_000)
def words_of(name: str) -> Words:
    return tuple(word.lower() for word in _WORD.findall(name))


def spellings_of(mention: Mention) -> list[Spelling]:
    """Give each spelling once, in its surest form."""
    found = [each for each in _by_shape(mention) if each.words]
    found += [each._replace(words=(glued[1] or glued[2],)) for each in found if (glued := _GLUED.fullmatch(each.key))]
    found += [each._replace(words=words_of(name)) for each in found for name in other_names(each.key)]
    if major := _major_version(mention):
        found += [each._replace(words=(*each.words, major)) for each in found if not each.rest]
    surest: dict[str, Spelling] = {}
    for each in sorted(found, key=lambda each: (len(each.rest), each.is_family, -len(each.words))):
        surest.setdefault(each.key, each)
    return [each for each in surest.values() if _can_be_name(each, mention)]


def _can_be_name(spelling: Spelling, mention: Mention) -> bool:
    if len(spelling.key) < 2 or spelling.key.isdigit():
        return False
    is_plain = spelling.key in COMMON or PACKAGING.issuperset(spelling.words)
    return not is_plain or spelling.words == words_of(mention.name)


def _major_version(mention: Mention) -> str:
    """Records tell Vue 2 from Vue 3."""
    after_name = mention.text.partition(mention.name)[2]
    version = re.match(r"""["':@=^~>v\s]{1,8}(\d{1,3})\b""", after_name)
    return version[1] if version and mention.kind != "action" else ""


def _by_shape(mention: Mention) -> Iterator[Spelling]:
    name = mention.name
    yield Spelling(words_of(name))
    if mention.kind == "resource":
        yield from _of_resource(name)
    elif "/" in name:
        yield from _of_path(name, mention.kind == "image")
    elif "::" in name or "\\" in name or _is_dotted_namespace(mention):
        yield from _of_namespace(re.split(r"::|[.\\]", name), mention.kind == "import")
    else:
        group, _, artifact = name.rpartition(":")
        yield from _of_package(group.split("."), artifact)


def _is_dotted_namespace(mention: Mention) -> bool:
    """`socket.io` and `chart.js` are plain packages."""
    name = mention.name
    return "." in name and ":" not in name and name.rpartition(".")[2] not in ("js", "io")


def _of_resource(name: str) -> Iterator[Spelling]:
    """In `aws_sqs_queue`, the service follows the provider. In `networking.istio.io`, it is the domain."""
    if "." in name:
        yield Spelling(words_of(name.split(".")[-2]))
        return
    words = words_of(name)[:_MOST_WORDS]
    yield Spelling(words[:1], is_family=len(words) > 1)
    for end in range(2, len(words) + 1):
        yield from (Spelling(words[:end]), Spelling(words[1:end]))


def _of_path(name: str, is_image: bool) -> Iterator[Spelling]:
    parts = [part for part in name.split("/") if not re.fullmatch(r"v\d+", part)] or [name]
    if parts[0] in _FORGES and len(parts) > 1:
        parts = parts[1:]
    if is_image:
        parts = parts[-2:]
    owner, package, *below = parts if len(parts) > 1 else ["", *parts]
    yield from _of_package(owner.split("."), package)
    if below:  # one service of an SDK, or one action of many
        yield from _of_package([], below[-1])


def _of_namespace(parts: list[str], is_import: bool) -> Iterator[Spelling]:
    """A namespace starts with who made it and what it is called, and goes on to its insides."""
    parts = parts[:_MOST_WORDS]
    for end in range(2, len(parts) + 1):
        yield Spelling(words_of(".".join(parts[:end])))
    telling = [part for part in parts if part.lower() not in UMBRELLAS]
    has_publisher = not is_import or telling[:1] != parts[:1]
    is_standard = parts[0] in _STANDARD_LIBRARIES  # `java.time.temporal` is not Temporal
    for place, part in enumerate(telling):
        is_class = is_import and part[:1].isupper() and len(words_of(part)) > 1
        if is_class or (place < 1 + has_publisher and not is_standard):
            yield from _runs(words_of(part)) if not is_import else [Spelling(words_of(part))]
        elif not is_standard:
            yield Spelling(words_of(part), words_of(telling[0]))
        if place:
            yield Spelling(words_of(f"{telling[place - 1]}.{part}"))


def _of_package(owners: list[str], package: str) -> Iterator[Spelling]:
    words = words_of(package)
    makers = [words_of(owner) for owner in owners if owner and owner.lower().lstrip("@") not in UMBRELLAS]
    is_bare = (PACKAGING | HOSTS).issuperset(words)  # `@emotion/react` is Emotion, and is not React
    yield from (
        each._replace(rest=makers[-1], is_leading=False) if is_bare and makers else each for each in _runs(words)
    )
    for maker in makers:
        yield Spelling(maker + words)
        is_its_own = is_bare or words[: len(maker)] == maker  # as in `ch.qos.logback:logback-classic`
        yield from (each._replace(is_family=not is_its_own) for each in _runs(maker) if not each.rest)


def _runs(words: Words) -> Iterator[Spelling]:
    """Give each run of a name's words, with those of the others that are more than packaging."""
    yield Spelling(words)
    words = words[:_MOST_WORDS]
    for start in range(len(words)):
        is_joined = start > 1 and words[start - 1] in JOINTS
        before = () if is_joined else _unexplained(words[:start])
        for end in range(start + 1, len(words) + 1):
            yield Spelling(words[start:end], before + _unexplained(words[end:]), is_leading=not start)


def _unexplained(words: Words) -> Words:
    return tuple(word for word in words if word not in PACKAGING and word not in HOSTS and word not in JOINTS)
