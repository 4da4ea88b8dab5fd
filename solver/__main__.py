from solver.cli import run

if __name__ == "__main__":  # a worker process imports this too
    run()
