"""Judging hand-built hits, with weights under which a hit's one signal is its log-odds."""

import pytest

from adrscout.judging.by_stance import judge_by_stance
from adrscout.judging.report import report_of
from adrscout.judging.shortlist import MOST_CANDIDATES, shortlist
from adrscout.model import Option, Record, Rejection
from adrscout.proposals.proposal import Proposal
from adrscout.search.hit import Hit
from adrscout.search.weights import Weights

WEIGHTS = Weights(conflict=0.5, related=0.2, nearness={}, stance={"base": 1.0})
SURE, LIKELY, DOUBTFUL, FAINT, NOTHING = 5.0, 0.5, -1.0, -2.0, -9.0


def record(number=1, status="accepted"):
    return Record(f"{number}.md", 1, 9, str(number), "Haulage", None, status, "Use rail.", 5, None)


def hit(log_odds=SURE, number=1, status="accepted", standing="stands", **changes):
    barges = Rejection("Barges", "rejected", 8, standing=standing)
    plain = Hit(record(number, status), str(number), 8, "rejected", barges, share=1.0, bearing="wants loser")
    return plain._replace(stance={"base": log_odds}, **changes)


def judged(*hits, passages=1):
    return list(judge_by_stance(Proposal("", [], passages=passages), list(hits), WEIGHTS))


def relations(*hits, passages=1):
    return [each.relation for each in judged(*hits, passages=passages)]


@pytest.mark.parametrize(
    ("one", "relation"),
    [
        (hit(), "conflict"),
        (hit(DOUBTFUL), "related"),
        (hit(FAINT), "weak"),
        (hit(FAINT, is_outright=True), "conflict"),
        (hit(FAINT, is_outright=True, share=0.3), "weak"),
        (hit(bearing="removes winner"), "conflict"),
        (hit(bearing="removes winner", status="superseded"), "related"),
        (hit(bearing="sides with winner", is_outright=True), "related"),
        (hit(bearing="proposes nothing"), "related"),
        (hit(bearing="restates"), "related"),
        (hit(status="proposed"), "related"),
        (hit(outcome="deferred", matter=Option("Barges", "deferred", 8)), "related"),
        (hit(status="deprecated", standing="retired"), "related"),
        (hit(status="superseded", standing="stands"), "conflict"),
        (hit(standing="lifted", adopter=record(2)), "lifted"),
    ],
)
def test_the_relation_of_one_hit(one, relation):
    assert relations(one) == [relation]


def test_scores_keep_the_order_of_nearness():
    first, second = judged(hit(DOUBTFUL), hit(SURE, 2))
    assert first.score > second.score
    assert second.relation == "related"


def test_a_long_text_needs_more_certainty():
    assert relations(hit(LIKELY)) == ["conflict"]
    assert relations(hit(LIKELY), passages=20) == ["related"]
    assert relations(hit(SURE), passages=2000) == ["conflict"]


def test_terms_need_more_certainty():
    assert relations(hit()._replace(stance={"base": LIKELY, "with_terms": 1.0})) == ["related"]


def test_a_lifting_overrules_only_what_was_said_before_it():
    lifted = hit(number=2, standing="lifted", adopter=record(3))
    assert relations(lifted, hit(number=1), hit(number=4)) == ["lifted", "related", "conflict"]


def test_following_the_heir_lifts_a_superseded_decision():
    old = hit(status="superseded", standing="retired", heir=record(2))
    lifted, _ = judged(old, hit(number=2, bearing="neutral", share=0.2))
    assert (lifted.relation, lifted.hit.adopter.id) == ("lifted", "2")
    assert relations(old) == ["related"]


def shortlisted(*hits):
    return [each.id for each in shortlist(report_of(judged(*hits), len(hits), len(hits)))]


def test_the_shortlist_is_empty_when_nothing_is_near():
    assert shortlisted(hit(NOTHING), hit(NOTHING, 2)) == []


def test_the_shortlist_has_the_conflicts_and_a_few_candidates():
    candidates = [hit(FAINT, number) for number in range(2, 20)]
    assert shortlisted(hit(), *candidates) == [str(number) for number in range(1, MOST_CANDIDATES + 2)]
