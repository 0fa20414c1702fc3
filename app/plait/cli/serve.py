"""`plait serve` and `plait demo`."""

import asyncio
import gc
import signal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from plait.cli.options import ProjectOption, is_project

if TYPE_CHECKING:
    from plait.settings import Settings

commands = typer.Typer()

LOOPBACK = "127.0.0.1"
YOUNG_OBJECTS = 10_000
"""At Python's 700, the collector runs in every turn and finds only what is still in use."""
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 picks a free one.")]


@commands.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
    port: Port = 8000,
    project: ProjectOption = None,
) -> None:
    """Serve the project: the chat API, the widget, the inbox and the studio."""
    from plait.settings import load_settings

    _run(load_settings(project), host, port, demo=False)


@commands.command()
def demo(port: Port = 8000, project: ProjectOption = None) -> None:
    """Serve the project with a sample page to chat on. Outside a project, the bundled demo."""
    from plait.settings import load_settings

    settings = load_settings(project)
    if not is_project(settings.project):
        data_dir = settings.data_dir
        if data_dir == settings.project / ".plait":
            # Apart, so that a project started here later does not inherit the demo's releases.
            data_dir = data_dir / "demo"
        settings = settings.model_copy(update={"project": _bundled_demo(), "data_dir": data_dir})
    _run(settings, LOOPBACK, port, demo=True)


def _bundled_demo() -> Path:
    """Inside the wheel, or else the checkout itself."""
    package = Path(__file__).parents[1]
    return package / "demo_project" if (package / "demo_project").is_dir() else package.parents[1]


def _run(settings: "Settings", host: str, port: int, *, demo: bool) -> None:
    import uvloop

    from plait.telemetry.logs import configure_logging
    from plait.telemetry.spans import exporting_spans
    from plait.web.open_files import raise_limit

    configure_logging(settings)
    raise_limit(settings.open_streams)
    print("Starting Plait...", flush=True)
    # Importing makes a million objects that all stay, so looking for garbage in them is waste.
    gc.disable()
    with exporting_spans():
        uvloop.run(_serve_until_stopped(settings, host, port, demo))


async def _serve_until_stopped(settings: "Settings", host: str, port: int, demo: bool) -> None:
    from plait.service import bind, serving
    from plait.web.staff.sign_in import admin_link

    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    gc.enable()
    with bind(host, port) as listener:
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        async with serving(settings, listener, demo=demo) as backend:
            stop = asyncio.Event()
            for stopping in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(stopping, stop.set)
            # What start-up loaded lives for ever; scanning it again would only pause turns.
            gc.freeze()
            print(f"{'Chat' if demo else 'Serving'} at {address}/", flush=True)
            if link := await admin_link(backend.database, address):
                print(f"Create the first admin, for the inbox and the studio: {link}", flush=True)
            await stop.wait()
