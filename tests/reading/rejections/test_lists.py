import pytest


@pytest.mark.parametrize(
    "opening",
    ["## Banned", "## Don'ts", "## Things to avoid", "## 禁止事項", "We will not use:", "The following are forbidden:"],
)
def test_a_ban_lists_what_it_turns_down(rejected, opening):
    assert rejected(more=f"{opening}\n\n- Barges: they leak\n- Mules: they tire") == ["Barges", "Mules"]


def test_a_non_goal_is_refused_unless_it_is_only_put_off(rejected):
    more = "## Non-goals\n\n- Passenger service\n- Night trains, which may come later\n\nStaff\n\n- Drivers"
    assert rejected(more=more) == ["Passenger service"]


def test_a_record_may_be_one_list_of_what_will_not_be_done(read):
    record = read("# What we will never change\n\n- Wagons will not be renamed. Too many signs.\n- Coal stays black.\n")
    assert [(each.name, each.reason) for each in record.rejections][-1:] == [("Wagons renamed", "Too many signs.")]
