"""A stand-in for the clinic's appointment diary. It forgets everything when Plait stops."""

from datetime import date, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from fastapi import FastAPI, Header, HTTPException
from pydantic import BaseModel

from plait import System

PINS = {"maya": "2580", "tom": "1397"}
PHONES = {"+442079460101": "maya", "+442079460102": "tom"}
HOURS = [time(hour, minute) for hour in (9, 10, 11, 14, 15, 16) for minute in (0, 30)]


class Appointment(BaseModel):
    patient: str
    service: str
    day: date
    at: time


def today() -> date:
    return datetime.now(ZoneInfo("Europe/London")).date()


def make_diary() -> FastAPI:
    app, changes = FastAPI(), dict[str, str]()
    monday = today() + timedelta(days=21 - today().weekday())
    thursday = monday + timedelta(days=3)
    booked = {
        "a1": Appointment(patient="tom", service="Check-up", day=monday, at=time(9)),
        "a2": Appointment(patient="tom", service="Blood test", day=thursday, at=time(14, 30)),
    }

    @app.get("/patients")
    async def patient(phone: str) -> str | None:
        return PHONES.get(phone)

    @app.post("/patients/{patient}/pin-checks")
    async def check_pin(patient: str, pin: dict[str, str]) -> bool:
        return PINS.get(patient) == pin["pin"]

    @app.get("/patients/{patient}/appointments")
    async def appointments(patient: str) -> dict[str, Appointment]:
        return {id: found for id, found in booked.items() if found.patient == patient}

    @app.get("/days/{day}/free")
    async def free(day: date) -> list[time]:
        taken = {found.at for found in booked.values() if found.day == day}
        return [at for at in HOURS if at not in taken and day.weekday() < 5]

    @app.put("/appointments/{id}")
    async def save(id: str, wanted: Appointment, idempotency_key: Annotated[str, Header()]) -> None:
        if idempotency_key not in changes:
            if wanted.at not in await free(wanted.day):
                raise HTTPException(409, "That time is taken.")
            booked[id], changes[idempotency_key] = wanted, f"saved {id}"

    @app.delete("/appointments/{id}")
    async def cancel(id: str, idempotency_key: Annotated[str, Header()]) -> None:
        booked.pop(id, None)
        changes[idempotency_key] = f"cancelled {id}"

    @app.get("/changes")
    async def ledger() -> list[str]:
        return list(changes.values())

    return app


# With a real diary, give its address and leave out `local`.
diary = System(
    "https://diary.example.com", local=lambda *_: make_diary(), double=make_diary, ledger="/changes"
)
