from adrscout.cli.main import run

run()
