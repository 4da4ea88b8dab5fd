import sys


def start() -> None:
    try:
        from solver.cli import run

        run()
    except KeyboardInterrupt:  # before the command was ready for it
        sys.exit(1)


if __name__ == "__main__":  # a worker process imports this too
    start()
