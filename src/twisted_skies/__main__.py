def main() -> None:
    # Every helper process imports the installed script, and so this module, but needs no command.
    from . import cli

    cli.main()


if __name__ == "__main__":
    main()
