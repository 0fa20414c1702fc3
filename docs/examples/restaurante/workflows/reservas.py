from datetime import date, datetime, time
from typing import Annotated
from zoneinfo import ZoneInfo

from babel.dates import format_date
from fastapi import FastAPI, Header
from pydantic import AfterValidator, BaseModel

from plait import Caller, FromCustomer, Sample, System, confirm, workflow


def libro_de_reservas() -> FastAPI:
    app, reservas = FastAPI(), {}
    app.get("/reservas")(lambda: list(reservas.values()))

    @app.post("/reservas")
    def anotar(reserva: dict, idempotency_key: Annotated[str, Header()]) -> dict:
        return reservas.setdefault(idempotency_key, reserva)

    return app


libro = System(
    "https://reservas.example.com",
    local=lambda *_: libro_de_reservas(),
    double=libro_de_reservas,
    ledger="/reservas",
)


def caben(personas: int) -> int:
    if not 1 <= personas <= 8:
        raise ValueError("Las mesas son de 1 a 8 personas.")
    return personas


def por_venir(dia: date) -> date:
    if dia < datetime.now(ZoneInfo("Europe/Madrid")).date():
        raise ValueError("Ese día ya ha pasado.")
    return dia


def abierto(hora: time) -> time:
    if not time(13) <= hora <= time(22):
        raise ValueError("Damos mesa de 13:00 a 22:00.")
    return hora


class Reserva(BaseModel):
    personas: Annotated[int, AfterValidator(caben), FromCustomer("¿Para cuántas personas?")]
    dia: Annotated[date, AfterValidator(por_venir), FromCustomer("¿Qué día?")]
    hora: Annotated[time, AfterValidator(abierto), FromCustomer("¿A qué hora?")]


class Recibo(BaseModel):
    message: str


@workflow(
    access="public",
    title="Reservar mesa",
    samples=[Sample(None, {"personas": 2, "dia": "2040-05-17", "hora": "21:00"})],
)
async def reservar_mesa(request: Reserva, caller: Caller) -> Recibo:
    """Reserva una mesa."""
    dia = format_date(request.dia, "EEEE d 'de' MMMM", locale="es")
    mesa = f"mesa para {request.personas} el {dia} a las {request.hora:%H:%M}"
    confirm(f"¿Reservo {mesa}?")
    response = await caller.http.post(libro.url("reservas"), json=request.model_dump(mode="json"))
    response.raise_for_status()
    return Recibo(message=f"Hecho: tienes {mesa}.")
