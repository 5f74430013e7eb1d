from adrscout.model import Edge
from adrscout.render.site.chains import chains_of


def supersedes(*pairs):
    return [Edge("supersedes", later, earlier) for later, earlier in pairs]


def test_each_group_of_joined_records_is_one_chain_and_the_newest_leads():
    chains = chains_of([*supersedes((2, 1), (5, 3)), Edge("amends", 4, 2)], [0, 1, 2, 3, 4, 5])
    assert [chain.members for chain in chains] == [[3, 5], [1, 2, 4]]
    assert [rail.kind for rail in chains[1].rails] == ["supersedes", "amends"]


def test_amendments_do_not_join_chains():
    chains = chains_of([Edge("amends", 2, 1), Edge("amends", 3, 2), Edge("amends", 4, 2)], [1, 2, 3, 4])
    assert [(chain.members, chain.subjects) for chain in chains] == [([2, 3, 4], {2}), ([1, 2], {1})]


def test_a_successor_stands_below_what_it_replaces_whatever_the_dates_say():
    assert chains_of(supersedes((1, 2), (3, 1)), [1, 3, 2])[0].members == [2, 1, 3]


def test_a_cycle_is_drawn_in_order_of_age():
    (chain,) = chains_of(supersedes((1, 2), (2, 1)), [2, 1])
    assert (chain.members, len(chain.rails)) == ([2, 1], 2)


def test_only_rails_that_overlap_need_more_room():
    straight, apart, overlapping = (
        chains_of(supersedes((2, 1), (3, 2), (4, 3), (5, 4), (6, 5), *more), range(7))[0].width
        for more in ([], [(3, 1), (6, 4)], [(4, 1), (6, 3)])
    )
    assert straight < apart < overlapping
