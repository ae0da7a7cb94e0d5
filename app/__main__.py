from app.cli import cli

# A strong bot thinks in another process, which imports this module too.
if __name__ == "__main__":
    cli(prog_name="tableside")
