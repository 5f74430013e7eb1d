"""A skill's own script, on the library: `python precheck.py TERM... < request.txt`."""

import sys

from adrscout import AdrscoutError, Scout


def main() -> int:
    try:
        report = Scout().check(sys.stdin.read(), terms=sys.argv[1:])
    except AdrscoutError as error:
        print(f"Not checked: {error}", file=sys.stderr)
        return 2
    for finding in report.findings:
        if finding.relation == "conflict":
            print(f"{finding.path}:{finding.line} rejected: {finding.rejected or finding.title}")
            print(f"  because: {finding.reason or 'no reason recorded'}")
    print(f"Verdict: {report.verdict} ({report.searched} records searched)")
    return 0


if __name__ == "__main__":
    sys.exit(main())
