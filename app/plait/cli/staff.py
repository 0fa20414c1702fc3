"""Customer tokens, staff accounts and API keys."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from plait.cli.options import ProjectOption
from plait.errors import InvalidInput, NotFound

if TYPE_CHECKING:
    from pydantic import BaseModel
    from sqlmodel import Session

    from plait.store.staff import Staff

Model = TypeVar("Model", bound="BaseModel")

commands = typer.Typer()
accounts = typer.Typer(no_args_is_help=True, help="Invite, list and remove members of staff.")
keys = typer.Typer(no_args_is_help=True, help="Create, list and revoke API keys.")
commands.add_typer(accounts, name="staff")
commands.add_typer(keys, name="keys")

Email = Annotated[str, typer.Argument(help="The address that they sign in with.")]
KeyName = Annotated[str, typer.Argument(help="The key's name, such as that of its user.")]
UrlOption = Annotated[str, typer.Option(help="Where staff reach Plait.")]
LOCAL_URL = "http://127.0.0.1:8000"


@commands.command()
def token(
    customer_id: Annotated[str, typer.Argument(metavar="ID", help="The customer's id.")],
    verified: Annotated[bool, typer.Option("--verified", help="Stand in for the PIN.")] = False,
    hours: Annotated[float, typer.Option(min=0, max=24 * 366, help="How long it lasts.")] = 12,
    project: ProjectOption = None,
) -> None:
    """Print a customer's bearer token, as the host site would make it."""
    from plait.settings import load_settings
    from plait.store.database import Database, database_url
    from plait.web.tokens import Tokens

    settings = load_settings(project)
    with closing(Database(database_url(settings))) as database:
        if not settings.identity_secret:
            database.migrate()
        issuing = Tokens(settings, database).for_customer(
            customer_id, verified=verified, lifetime=timedelta(hours=hours)
        )
        print(asyncio.run(issuing))


@accounts.command()
def invite(
    email: Email,
    name: Annotated[str, typer.Option(help="Customers see it above their replies.")],
    role: Annotated[
        Literal["admin", "editor", "support"], typer.Option(help="What they may do.")
    ] = "support",
    url: UrlOption = LOCAL_URL,
    project: ProjectOption = None,
) -> None:
    """Add an account, and print the one-time link with which they choose a password."""
    from plait.store import secrets, staff
    from plait.web.staff.accounts import NewMember, invitation_link

    new = _checked(NewMember, email=email, name=name, role=role)
    with _transaction(project) as session:
        secret = secrets.invite(session, staff.add_staff(session, new.email, new.name, new.role).id)
    print(invitation_link(url, secret))


@accounts.command()
def reset(email: Email, url: UrlOption = LOCAL_URL, project: ProjectOption = None) -> None:
    """Print a one-time link with which they choose a new password."""
    from plait.store import secrets
    from plait.web.staff.accounts import invitation_link

    with _transaction(project) as session:
        secret = secrets.invite(session, _member(session, email).id)
    print(invitation_link(url, secret))


@accounts.command("list")
def list_accounts(project: ProjectOption = None) -> None:
    """List the accounts."""
    from plait.store.staff import list_staff

    with _transaction(project) as session:
        for member in list_staff(session):
            print(
                f"{member.role:8} {member.signature}{'' if member.password_hash else ' (invited)'}"
            )


@accounts.command()
def remove(email: Email, project: ProjectOption = None) -> None:
    """Remove an account. They are signed out at once."""
    from plait.store.staff import remove_staff

    with _transaction(project) as session:
        remove_staff(session, _member(session, email).id)


@keys.command()
def create(name: KeyName, project: ProjectOption = None) -> None:
    """Print a new key for a back-end system. It cannot be shown again."""
    from plait.store.secrets import create_api_key
    from plait.web.staff.accounts import NamedKey

    with _transaction(project) as session:
        secret = create_api_key(session, _checked(NamedKey, name=name).name)
    print(secret)


@keys.command("list")
def list_keys(project: ProjectOption = None) -> None:
    """List the keys, and when each was last used."""
    from plait.store.secrets import list_api_keys

    with _transaction(project) as session:
        for key in list_api_keys(session):
            used = f"last used {key.used_at:%Y-%m-%d %H:%M} UTC" if key.used_at else "never used"
            print(f"{key.name} (ends in {key.ending}): {used}")


@keys.command()
def revoke(name: KeyName, project: ProjectOption = None) -> None:
    """Stop a key from working, at once."""
    from plait.store.secrets import revoke_api_key

    with _transaction(project) as session:
        revoke_api_key(session, name)


@contextmanager
def _transaction(project: Path | None) -> Iterator["Session"]:
    from plait.settings import load_settings
    from plait.store.database import Database, database_url

    with closing(Database(database_url(load_settings(project)))) as database:
        database.migrate()
        with database.transaction() as session:
            yield session


def _member(session: "Session", email: str) -> "Staff":
    from plait.store.staff import staff_with_email

    member = staff_with_email(session, email)
    if member is None:
        raise NotFound(f"{email} has no account. `plait staff list` shows who does.")
    return member


def _checked(model: type[Model], **fields: str) -> Model:
    from pydantic import ValidationError

    try:
        return model(**fields)
    except ValidationError as error:
        fault = error.errors()[0]
        raise InvalidInput(
            f"{fault['loc'][0]}: {fault['msg'].removeprefix('Value error, ')}."
        ) from None
