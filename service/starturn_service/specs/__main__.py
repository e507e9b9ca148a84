from pathlib import Path

import click

from starturn_domain.lab.installed import installed_games

from .documents import documents, file_text


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Writes openapi.json and asyncapi.json for the installed games into FOLDER."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, document in documents(installed_games()).items():
        (folder / name).write_bytes(file_text(document).encode())
        click.echo(f"Wrote {folder / name}")


if __name__ == "__main__":
    main()
