"""The command's entry point."""

import gc


def main() -> None:
    # Start-up and analysis make many objects and next to no cycles, so collect seldom.
    gc.set_threshold(200_000)

    from triage import cli

    try:
        cli.main()
    finally:
        gc.freeze()  # or Python would search everything for cycles as it exits


if __name__ == "__main__":
    main()
