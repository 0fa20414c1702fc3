"""What billing can be asked."""

from decimal import Decimal

from sqlmodel import Session, col, func, select

from .books import Json, conflict, found
from .tables import CYCLE_DAYS, Account, Charge, Line, Operation, Plan, Purchase, today

EXTRA_GB_PRICE = 500
RETURN_DAYS = 30


def dollars(cents: int) -> str:
    return f"{Decimal(cents) / 100:.2f}"


def plans(session: Session) -> list[Json]:
    return [_plan(plan) for plan in session.exec(select(Plan).order_by(col(Plan.price)))]


def balance(session: Session, account: Account) -> Json:
    due = session.exec(select(func.sum(Charge.amount)).where(Charge.account_id == account.id)).one()
    return {
        "amount_due": dollars(due or 0),
        "wallet": dollars(account.wallet),
        "overdue": account.overdue,
    }


def bill(session: Session, account: Account) -> Json:
    rows = charges(session, account)
    credited = {row.reference for row in rows if row.kind == "credit"}
    return {
        "total": dollars(sum(row.amount for row in rows)),
        "last_bill": dollars(account.last_bill),
        "overdue": account.overdue,
        "charges": [
            {
                "id": str(row.id),
                "kind": row.kind,
                "description": row.description,
                "amount": dollars(row.amount),
                "credited": str(row.id) in credited,
            }
            for row in rows
        ],
    }


def charges(session: Session, account: Account) -> list[Charge]:
    query = select(Charge).where(Charge.account_id == account.id).order_by(col(Charge.id))
    return list(session.exec(query))


def lines(session: Session, account: Account) -> list[Json]:
    query = select(Line, Plan).where(Line.account_id == account.id, Line.plan == Plan.name)
    return [
        {
            "number": line.number,
            "plan": _plan(plan),
            "used_gb": line.used_gb,
            "blocked": line.blocked,
        }
        for line, plan in session.exec(query.order_by(col(Line.number)))
    ]


def own_line(session: Session, account: Account, number: str) -> Line:
    line = session.get(Line, number)
    return found(line if line and line.account_id == account.id else None, "line")


def plan_quote(session: Session, account: Account, number: str, plan_name: str) -> Json:
    line = own_line(session, account, number)
    new = found(session.get(Plan, plan_name), "plan")
    old = found(session.get(Plan, line.plan), "plan")
    if account.overdue:
        raise conflict("overdue")
    if line.blocked:
        raise conflict("line_blocked")
    if new is old:
        raise conflict("same_plan")
    return {
        "old_plan": old.name,
        "monthly_price": dollars(new.price),
        "prorated": dollars(round((new.price - old.price) * account.days_left / CYCLE_DAYS)),
        "days_left": account.days_left,
    }


def purchases(session: Session, account: Account) -> list[Json]:
    return [
        {
            "id": str(row.id),
            "item": row.item,
            "days_ago": (today() - row.bought_on).days,
            "return_days": RETURN_DAYS,
            "return_number": row.return_number,
        }
        for row in session.exec(select(Purchase).where(Purchase.account_id == account.id))
    ]


def ledger(session: Session, account_id: str | None) -> list[Json]:
    query = select(Operation).order_by(col(Operation.id))
    if account_id:
        query = query.where(Operation.account_id == account_id)
    return [operation.model_dump() for operation in session.exec(query)]


def _plan(plan: Plan) -> Json:
    return {
        "name": plan.name,
        "price": dollars(plan.price),
        "data_gb": plan.data_gb,
        "extra_gb_price": dollars(EXTRA_GB_PRICE),
    }
