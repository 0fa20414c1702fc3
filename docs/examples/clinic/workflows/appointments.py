"""List, book, move and cancel appointments."""

from datetime import date, time, timedelta
from typing import Annotated

from pydantic import AfterValidator, BaseModel

from plait import Caller, Choice, FromCustomer, Refusal, Sample, confirm, workflow

from .diary import Appointment, diary, today

NEXT_TUESDAY = str(today() + timedelta(days=8 - today().weekday()))


def spoken(day: date, at: time) -> str:
    return f"{day:%A} {day.day} {day:%B} at {at:%H:%M}"


def described(appointment: Appointment) -> str:
    return f"{appointment.service} on {spoken(appointment.day, appointment.at)}"


async def booked(caller: Caller) -> dict[str, Appointment]:
    response = await caller.http.get(diary.url("patients", caller.customer_id, "appointments"))
    return {id: Appointment(**found) for id, found in response.raise_for_status().json().items()}


async def services(caller: Caller) -> list[Choice]:
    return [
        Choice("Check-up", "Check-up"),
        Choice("Blood test", "Blood test", aliases=("bloods",)),
        Choice("Vaccination", "Vaccination", aliases=("vaccine", "jab", "flu jab")),
    ]


async def their_appointments(caller: Caller) -> list[Choice]:
    return [Choice(id, described(found)) for id, found in (await booked(caller)).items()]


async def require_free(day: date, at: time, caller: Caller) -> None:
    if day < today():
        raise Refusal("no_times", "That day has already passed.")
    response = await caller.http.get(diary.url("days", day.isoformat(), "free"))
    free = [time.fromisoformat(text) for text in response.raise_for_status().json()]
    if not free:
        raise Refusal("no_times", f"We have nothing free on {day:%A} {day.day} {day:%B}.")
    if at not in free:
        times = ", ".join(f"{time:%H:%M}" for time in free)
        raise Refusal("taken", f"{at:%H:%M} isn't free that day. We have {times}.")


async def save(id: str, appointment: Appointment, caller: Caller) -> None:
    body = appointment.model_dump(mode="json")
    response = await caller.http.put(diary.url("appointments", id), json=body)
    if response.status_code == 409:
        raise Refusal("taken", "Somebody has just taken that time.")
    response.raise_for_status()


def while_open(at: time) -> time:
    if not time(9) <= at < time(17):
        raise ValueError("We see patients from 9:00 to 17:00.")
    return at


OpenHour = Annotated[time, AfterValidator(while_open)]


class Booking(BaseModel):
    service: Annotated[str, FromCustomer("What is it for?", choices=services)]
    day: Annotated[date, FromCustomer("Which day suits you?")]
    at: Annotated[OpenHour, FromCustomer("What time would you like?")]


class Pick(BaseModel):
    appointment: Annotated[
        str, FromCustomer("Which appointment?", choices=their_appointments, take_only_choice=True)
    ]


class Move(Pick):
    day: Annotated[date, FromCustomer("Which day shall I move it to?")]
    at: Annotated[OpenHour, FromCustomer("And at what time?")]


class Listing(BaseModel):
    appointments: list[Appointment]


class Receipt(BaseModel):
    message: str


@workflow(access="verified", read_only=True, title="See your appointments")
async def list_appointments(caller: Caller) -> Listing:
    """List the patient's appointments."""
    return Listing(appointments=list((await booked(caller)).values()))


@workflow(
    title="Book an appointment",
    outcomes=["no_times", "taken"],
    samples=[Sample("maya", {"service": "Check-up", "day": NEXT_TUESDAY, "at": "10:00"})],
)
async def book_appointment(request: Booking, caller: Caller) -> Receipt:
    """Book an appointment at a free time."""
    await require_free(request.day, request.at, caller)
    wanted = Appointment(patient=caller.customer_id, **request.model_dump())
    confirm(f"Book a {described(wanted)}?")
    await save(caller.run_id, wanted, caller)
    return Receipt(message=f"You're booked: {described(wanted)}.")


@workflow(
    access="verified",
    title="Move an appointment",
    outcomes=["no_times", "taken"],
    samples=[Sample("tom", {"appointment": "a1", "day": NEXT_TUESDAY, "at": "15:00"})],
)
async def move_appointment(request: Move, caller: Caller) -> Receipt:
    """Move an appointment to another free time."""
    await require_free(request.day, request.at, caller)
    old = (await booked(caller))[request.appointment]
    new = old.model_copy(update={"day": request.day, "at": request.at})
    confirm(f"Move your {described(old)} to {spoken(new.day, new.at)}?")
    await save(request.appointment, new, caller)
    return Receipt(message=f"It's moved: {described(new)}.")


@workflow(
    access="verified", title="Cancel an appointment", samples=[Sample("tom", {"appointment": "a2"})]
)
async def cancel_appointment(request: Pick, caller: Caller) -> Receipt:
    """Cancel an appointment."""
    old = (await booked(caller))[request.appointment]
    confirm(f"Cancel your {described(old)}?")
    response = await caller.http.delete(diary.url("appointments", request.appointment))
    response.raise_for_status()
    return Receipt(message=f"I've cancelled your {described(old)}.")
