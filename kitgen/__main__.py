"""Where `kitgen` and `python -m kitgen` begin."""


def run() -> None:
    """The command line, which Ctrl-C stops quietly even while it is being imported."""
    try:
        from kitgen.cli import main

        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    run()
