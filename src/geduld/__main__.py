"""`python -m geduld` is the `geduld` command."""

from geduld.cli.main import main

if __name__ == "__main__":
    main()
