from skills_ref import validate

from adrscout.agents.setup.packages import package_files


def test_the_packages_hold_the_installers_present_texts(project_root):
    stale = [name for name, text in package_files().items() if (project_root / name).read_text("utf-8") != text]
    assert stale == [], "run `python -m adrscout.agents.setup.packages`"


def test_their_skills_keep_to_the_specification(project_root):
    skills = [project_root / name for name in package_files() if name.endswith("SKILL.md")]
    assert [validate(each.parent) for each in skills] == [[], []]
